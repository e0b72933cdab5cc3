stations-left = Stations left
