hint "hint_screen" {
  title = "How do I get behind the screen?",
  where = "kitchen_table",
  when = function()
    return the.table_edge:visited()
  end,
  solved = function()
    return the.screen.lowered
  end,
  "I'm not going to help you with this one. {pause}Read the sticky note. Or just listen.",
  "There's a die in the tray that could be made to say twenty. And I haven't eaten since lunch.",
  "Take the matchstick, PRY THE DIE with it, and KNOCK on the screen. Or fetch the corner of "
    .. "biscuit from among the mugs, and GIVE it to me under the screen.",
}

hint "hint_last" {
  title = "What do I say to Neville?",
  where = "kitchen_table",
  when = function()
    return the.screen.lowered
  end,
  solved = function()
    return story.epilogue
  end,
  "You've been carrying a note for me.",
  "TALK TO NEVILLE, and give him the Thursday group's note. What you can say after that depends "
    .. "on how kind you have been, and how honest. There are four endings.",
}
