stations-left = Stations left

key-station = Research station
key-immunised = Infection card removed
key-eradicated = Eradicated
