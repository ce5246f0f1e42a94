language-name = Esperanto
play = Ludi
settings-title = Agordoj
points = { NUMBER($count) } { points-unit }
