hint "hint_gerald" {
  title = "How do I find my way round the marsh?",
  where = "marsh",
  solved = function()
    return the.gerald.friendly
  end,
  "You could walk. But there's somebody who has been down every path in it.",
  [[The bell on the jetty fetches the Wandering Monster. Everybody runs or fights, and he's tired of
   both.]],
  "RING THE BELL, and ask him for directions. After that, RIDE TO any place that you like.",
}

hint "hint_nan" {
  title = "How do I get the witch to notice me?",
  where = "marsh",
  when = function()
    return the.marsh_hut:visited() or the.marsh_mire:visited()
  end,
  solved = function()
    return the.nan_sedge.encountered or the.gerald.at_home
  end,
  "She has a jar that you'll want, but she's a Random Encounter. It has to be an accident.",
  "Read the brass plate at her hut. What would stop you looking where you're going?",
  "At the hut, CLOSE YOUR EYES. Or ask Gerald to take you to his house.",
}

hint "hint_wisp" {
  title = "How do I catch the wisp?",
  where = "marsh",
  when = function()
    return the.marsh_mire:visited()
  end,
  solved = function()
    return earned "caught_wisp" or the.gerald.at_home
  end,
  "You need the witch's jar, and the wisp has to want to go in.",
  "EXAMINE THE WISP. It goes wherever people are warned not to.",
  "There's a warning sign at the Bottomless Pool.",
  "PUT THE SIGN IN THE JAR, and take the jar to the mire.",
}

hint "hint_lair" {
  title = "Where does Gerald live?",
  where = "marsh",
  when = function()
    return the.gerald.friendly
  end,
  solved = function()
    return the.gerald.at_home
  end,
  "Ask him where he hasn't looked, and why.",
  "How many monsters do you suppose there are in this marsh?",
  [[He'll want proof from inside the lair, and it's dark in there. The wisp at the mire would do for
   a lamp.]],
  "Take the wisp IN at the lair, fetch the portrait, and SHOW THE PORTRAIT TO GERALD.",
}

hint "hint_sphinx" {
  title = "What is the answer to the riddle?",
  where = "marsh_steps",
  solved = function()
    return the.sphinx.beaten
  end,
  "You can't work it out. I couldn't, and I was there. But she does love telling people.",
  "Guess wrong, and listen. Then think about what I keep a rubber for.",
  "Guess, type UNDO, and tell her that you know this one. She'll have forgotten, and you won't.",
  [[If it's too late to UNDO, tell Nan Sedge that you've used up your guess. A friend could also use
   theirs.]],
}
