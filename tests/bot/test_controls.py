"""These ids stand on messages that people will press for months. None may change its meaning."""

import pickle

import pytest

from bot import controls as c
from cogs import FEATURES
from engines import Refusal

RELEASED = {
    "thread:pompeii:daily:ja:1:0:1:0": c.NewInThreadByPosition(
        "pompeii", "daily", "ja", (1, 0, 1, 0)
    ),
    "thread:immune::": c.NewInThreadByPosition("immune", "", "", ()),
    "thread:pandemic:live::with:AbCd": c.NewInThread("pandemic", "live", "", "AbCd"),
    "thread:immune:::with:": c.NewInThread("immune", "", "", ""),
    "learn": c.ShowLessons(),
    "learn:iberia": c.ShowLessons(game="iberia"),
    "lesson:iberia:AdrW:1": c.OpenExercise(game="iberia", exercise="AdrW", answer=True),
    "lesson-browse:iberia:AdrW:1:tYAY:2:1": c.BrowseLesson("iberia", "AdrW", 1, "tYAY", 2, True),
    "lesson-move:iberia:AdrW:1:tYAY": c.LessonMove("iberia", "AdrW", steps=1, words="tYAY"),
    "rules-share:7:iberia:AdrW": c.ShareRules(table=7, game="iberia", topic="AdrW"),
    "computer:iberia": c.PlayComputer(game="iberia"),
    "browse:7:2:17:tYAY:3:1": c.Browse(7, 2, 17, words="tYAY", section=3, whole=True),
    "set:all:notes:0": c.SetSwitch(page="all", switch="notes", on=False),
    "add-seat:7": c.AddSeat(7),
    "drop-seat:7": c.DropSeat(7),
    "lobby:7": c.ShowLobby(7),
    "organise:7": c.Organise(7),
    "ask-name:7": c.AskName(7),
    "name:7": c.Name(7),
    "option:7:AdrW": c.SetOption(7, choice="AdrW"),
    "pace:7:live": c.SetPace(7, pace="live"),
    "size:7:3": c.SetSize(7, size=3),
    "invited-only:7:1": c.KeepToInvited(7, on=True),
    "when-full:7:0": c.StartWhenFull(7, on=False),
    "invite:7": c.Invite(7),
    "invite:7:11:12": c.Invite(7, users=(11, 12)),
    "uninvite:7:99": c.Uninvite(7, mark=99),
    "hand-on:7:99": c.HandOn(7, mark=99),
    "advertise:7": c.Advertise(7),
    "decline:7": c.Decline(7),
    "turn-to:7:2": c.TurnTo(7, seat=2),
    "next-table:7": c.NextTable(after=7),
    "sit-too:7:2": c.SitToo(7, seat=2),
    "ask-end:7": c.AskToEnd(7),
    "moment:7:4": c.NextMoment(7, after=4),
    "games:past:2": c.ListGames("past", page=2),
    "challenge": c.ShowChallenge(),
    "challenge-try:2974:iberia": c.TryChallenge(week=2974, game="iberia"),
    "standings:2974:iberia:1": c.ShowStandings(week=2974, game="iberia", page=1),
    "week:2974": c.ShowWeek(2974),
    "share-result:7": c.ShareResult(7),
    "role": c.SetRole(),
    "role:11": c.SetRole((11,)),
    "standings-in": c.SetStandingsChannel(),
    "standings-in:11": c.SetStandingsChannel(11),
    "plan-for:7:2": c.PlanFor(7, seat=2),
    "review:7": c.ShowReview(7),
    "review-moment:7:12": c.ShowMoment(7, turn=12),
    "play-from:7:12": c.PlayFrom(7, turn=12),
    "talk:7": c.ShowTalk(7),
    "say:7:2:99": c.Say(7, seat=2, remark=99),
    "ask-table:7": c.AskTable(7),
    "hush:7:1": c.Hush(7, on=True),
    "order:7": c.ShowOrder(table=7),
    "move-up:7:99": c.MoveUp(table=7, mark=99),
    "bystander:7:99": c.ChooseBystander(table=7, mark=99),
    "reset-order:7": c.ResetOrder(table=7),
    "agree-ahead:7": c.AgreeAhead(table=7),
    "plan:7:1": c.OpenPlan(table=7, queue=True),
    "plan:7:1:tYAY:2:1": c.BrowsePlan(table=7, steps=1, words="tYAY", section=2, queue=True),
    "plan-add:7:1:tYAY:1": c.AddStep(table=7, steps=1, words="tYAY", queue=True),
    "plan-drop:7:2:1": c.DropStep(table=7, steps=2, queue=True),
    "plan-post:7:1": c.PostPlan(table=7, queue=True),
    "withdraw:7:1": c.Withdraw(table=7, queue=True),
    "events:7": c.ShowEvents(table=7),
    "when:7:AdrW:play": c.SetWhen(table=7, card="AdrW", when="play"),
    "keep-events:7": c.KeepEvents(table=7),
    "afterwards:7:go:again": c.SetAfterwards(table=7, verb="go", afterwards="again"),
    "hand-over-mine:7:2:easy": c.ConfirmHandOver(table=7, seat=2, level="easy"),
    "removable:7": c.ShowRemovable(table=7),
    "ask-remove:7:99": c.AskToRemove(table=7, mark=99),
    "remove-person:7:99": c.RemovePerson(table=7, mark=99),
    "unbar:7": c.Unbar(table=7),
    "answer:7:4:1": c.Answer(table=7, number=4, agrees=True),
    "ending:7": c.ShowEnding(table=7),
    "export:7": c.Export(table=7),
    "digest:7:1": c.Digest(table=7, on=True),
    "games:finished:0": c.ListGames(scope="finished", page=0),
    "settings": c.ShowSettings(),
    "away": c.ShowAway(),
    "away:1800000000": c.SetAway(until=1800000000),
    "set:quiet:zone:UTC:7": c.SetZone(page="quiet", zone="UTC", table=7),
    "set:quiet:night:0:0:7": c.SetNight(page="quiet", start=0, end=0, table=7),
    "set:all:auto_moves:0": c.SetSwitch(page="all", switch="auto_moves", on=False),
    "new:immune": c.NewGame(game="immune"),
    "allow:1400000000000000000:1": c.AllowChannel(channel=1400000000000000000, on=True),
    "allow-all": c.AllowEverywhere(),
    "doctor:1800000000": c.DoctorTest(until=1800000000),
    "rematch:7": c.Rematch(table=7),
    "join:7": c.Join(table=7),
    "leave:7": c.LeaveLobby(table=7),
    "start:7": c.Start(table=7),
    "add:7:strong": c.AddComputer(table=7, level="strong"),
    "remove:7": c.RemoveComputer(table=7),
    "vote:7:open_hands": c.Vote(table=7, option="open_hands"),
    "pick:7:roles": c.Pick(table=7, option="roles"),
    "pick:7:roles:medic": c.Pick(table=7, option="roles", choice="medic"),
    "play:237133347876638": c.OpenPanel(table=237133347876638),
    "refresh:7": c.Refresh(table=7),
    "browse:7:2:17:tYAY:3": c.Browse(table=7, seat=2, decision=17, words="tYAY", section=3),
    "browse:7:2:17::0": c.Browse(table=7, seat=2, decision=17, words="", section=0),
    "trip:7:2:17:K-E3:d_6H": c.MakeTrip(table=7, seat=2, decision=17, first="K-E3", second="d_6H"),
    "move:7:2:17:K-E3d_6H": c.MakeMove(table=7, seat=2, decision=17, words="K-E3d_6H"),
    "always:7:2:17": c.AcceptAlways(table=7, seat=2, decision=17),
    "pass:7:2:17": c.Pass(table=7, seat=2, decision=17),
    "undo:7:2:17": c.Undo(table=7, seat=2, decision=17),
    "hint:7:2:17": c.Hint(table=7, seat=2, decision=17),
    "plan:7": c.OpenPlan(table=7),
    "plan:7:1:tYAY:2": c.BrowsePlan(table=7, steps=1, words="tYAY", section=2),
    "plan:7:0::0": c.BrowsePlan(table=7, steps=0, words="", section=0),
    "plan-add:7:1:tYAY": c.AddStep(table=7, steps=1, words="tYAY"),
    "plan-drop:7:1": c.DropStep(table=7, steps=1),
    "plan-post:7": c.PostPlan(table=7),
    "plan-post:7:0:K-E3": c.PostPlan(table=7, queue=False, shown="K-E3"),
    "plan-play:7:4": c.PlayPlan(table=7, number=4),
    "more:7": c.More(table=7),
    "stop-once:7:1": c.StopOnce(table=7, on=True),
    "consents:7:0": c.Consents(table=7, on=False),
    "standing:7:go": c.ShowStanding(table=7, verb="go"),
    "standing:7:go:add:AdrW": c.AddStanding(table=7, verb="go", word="AdrW"),
    "standing:7:go:random": c.RandomStanding(table=7, verb="go"),
    "standing:7:go:clear": c.ClearStanding(table=7, verb="go"),
    "quit:7": c.Quit(table=7),
    "seats:7": c.ShowSeats(table=7),
    "sit:7:2": c.Sit(table=7, seat=2),
    "hand-over:7:2:easy": c.HandOver(table=7, seat=2, level="easy"),
    "wait:7:2": c.KeepWaiting(table=7, seat=2),
    "cover:7:2": c.Cover(table=7, seat=2),
    "open-seat:7:2": c.OpenSeat(table=7, seat=2),
    "resume:7": c.Resume(table=7),
    "end:7": c.VoteToEnd(table=7),
    "play-on:7": c.PlayOn(table=7),
    "force-end:7": c.ForceEnd(table=7),
    "board:7": c.ShowBoard(table=7),
    "show:7": c.ShowToChannel(table=7),
    "hand:7": c.ShowHand(table=7),
    "log:7": c.ShowLog(table=7),
    "log:7:0": c.ShowLog(table=7, last_turn=0),
    "watch:7": c.Watch(table=7),
    "unwatch:7": c.Unwatch(table=7),
    "replay:7": c.Replay(table=7),
    "replay:7:3:next": c.Replay(table=7, turn=3, button="next"),
    "animate:7": c.Animate(table=7),
    "rules:7": c.ShowRules(table=7),
    "rules:0:iberia": c.ShowRules(table=0, game="iberia"),
    "rules:7:iberia:AdrW": c.ShowRules(table=7, game="iberia", topic="AdrW"),
    "games:server:2": c.ListGames(scope="server", page=2),
    "stats": c.ShowStats(),
    "stats:immune": c.ShowStats(game="immune"),
    "forget": c.Forget(),
    "set:quiet:zone:Asia/Tokyo": c.SetZone(page="quiet", zone="Asia/Tokyo"),
    "set:all:night:23:8": c.SetNight(page="all", start=23, end=8),
    "set:all:language:auto": c.SetLanguage(page="all", language="auto"),
    "set:all:language:ja": c.SetLanguage(page="all", language="ja"),
    "set:all:stops:matters": c.SetStops(page="all", stops="matters"),
    "set:all:dms:0": c.SetSwitch(page="all", switch="dms", on=False),
    "set:all:remind_by_dm:1": c.SetSwitch(page="all", switch="remind_by_dm", on=True),
    "set:all:always_consents:1": c.SetSwitch(page="all", switch="always_consents", on=True),
}
KINDS = [kind for kinds in c.KINDS.values() for kind in kinds]


@pytest.mark.parametrize(("wire", "control"), RELEASED.items(), ids=str)
def test_an_id_reads_and_is_written_as_it_always_was(wire, control):
    assert (c.parse(wire), str(control)) == (control, wire)
    assert pickle.loads(pickle.dumps(control)) == control


def test_every_control_is_held_here():
    assert {type(control) for control in RELEASED.values()} == set(KINDS)


def test_every_control_is_handled_by_one_feature():
    handled = [kind.__name__ for feature in FEATURES for kind in feature.clicks]
    assert sorted(handled) == sorted(kind.__name__ for kind in KINDS)


def test_words_have_the_codes_that_old_buttons_hold():
    assert c.encode(["end"]) == "AdrW"
    assert c.encode(["drive", "zaragoza"]) == "tV0gjDZf"


@pytest.mark.parametrize(
    "wire",
    [
        *("", "unknown:7", "play", "play:", "play:seven", "play:-1", "play:7:8", f"play:{10**18}"),
        *("add:7:genius", "move:7:2", "set:all:dm_channel:1", "set:all:stops:often"),
        *("standing:7:go:add", "thread:immune:::x"),
    ],
)
def test_an_id_that_makes_no_sense_is_stale(wire):
    with pytest.raises(Refusal, match="deny-stale"):
        c.parse(wire)
