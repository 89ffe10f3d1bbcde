hint "hint_start" {
  title = "What am I meant to be doing?",
  where = "wood",
  solved = function()
    return the.litter.state
  end,
  "Have a look round, and pick up anything that isn't nailed down. It's expected.",
  "There's a ranger two rooms north of where you began.",
  "TALK TO BRYONY, and ask what needs doing.",
}

hint "hint_twins" {
  title = "How do I get the twins' page?",
  where = "wood_oak",
  when = function(_, who)
    return who:knows("muddy_page")
  end,
  solved = function()
    return not the.muddy_page.in_play
  end,
  "Listen to them for a bit. What do they care about more than football?",
  "They won't do anything for you. They'll do anything to beat each other.",
  "TALK TO PELL, wonder which of them is better at things, and suggest handing over litter.",
}

hint "hint_oak" {
  title = "Where is the third page?",
  where = "wood",
  when = function()
    return the.litter.state
  end,
  solved = function()
    return not the.damp_page.wedged
  end,
  "It falls from the sky, so it doesn't all reach the ground.",
  "Climb the oak, west of the clearing. You can't go out along the branch, but it's very springy.",
  "SHAKE THE BRANCH, and then go down and pick the page up.",
}

hint "hint_bin" {
  title = "What do I do with the pages?",
  where = "wood",
  when = function()
    return the.litter.state
  end,
  solved = function()
    return the.litter.state == "done"
  end,
  "There are three: one where you began, one with the twins and one from the oak.",
  "PUT each of them IN THE BIN, in the clearing, and then TALK TO BRYONY.",
}

hint "hint_sword" {
  title = "How do I get the sword out?",
  where = "wood",
  when = function(_, who)
    return who:knows("clement")
  end,
  solved = function()
    return not the.clement.stuck
  end,
  "He isn't stuck. He's holding on.",
  "Everybody tells him what he's for. Nobody has asked what he'd like.",
  "TALK TO THE SWORD, ask what he would like to do, and promise.",
}

hint "hint_brambles" {
  title = "How do I get past the brambles?",
  where = "wood",
  when = function(_, who)
    return who:knows("brambles")
  end,
  solved = function()
    return the.brambles.laid
  end,
  "You need a blade, and ideally one that likes hedges.",
  "There's a sword north of the ranger's clearing.",
  "Bring Clement to the lane, and CUT THE BRAMBLES.",
}
