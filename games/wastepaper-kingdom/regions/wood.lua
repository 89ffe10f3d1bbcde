-- The Fairly Deep Wood. Three pages must go in the bin: one lies on the ground, the twins have
-- one, and one is up the oak. Then Clement cuts a way through the brambles to the stile.

region "wood" {
  name = "The Fairly Deep Wood",
  region = "kingdom",
  sound = "Birdsong. I've got it on a tape, but the tape's in the loft.",
  smell = "Leaf mould, and faintly, from everywhere, stationery.",
  details = {
    ["trees/tree wood forest woods beeches beech trunks leaves"] = {
      "Beeches, chiefly. I did them with a stencil.",
      instead = { climb = "These are scenery trees. There's a proper oak for that." },
    },
    ["sky/lines line margin"] = "Pale, and very faintly ruled.",
    ["ground/moss floor earth grass"] = "Moss over leaf mould. It's very springy. Go on, have a go.",
    ["path/track lane"] = "It goes where I need you to go, but in a natural way.",
  },
}

room "wood_gap" {
  region = "wood",
  name = "A Gap in the Trees",
  description = "You are in a wood. It is fairly deep. [Trees] stand close on every side but one, "
    .. "where a [path] leads [north](north) in an encouraging manner.",
  north = "wood_pool",
  scent = "A rabbit came through here on Tuesday, in two minds.",

  page "crumpled_page" {
    name = "crumpled page",
    initial = "A [crumpled page](take crumpled page) lies on the moss. It's the only thing I've "
      .. "put here, so.",
    scrap = "…and so peace returned to the kingdom, and there was nothing else to",
    after = {
      take = function(self)
        if award "first_litter" then
          return "{Actor} pick{s} it up. Yes! That's it, that's the game. It's mostly that."
        end
      end,
    },
  },
}

deed "first_litter" { points = 1, title = "picking something up" }

room "wood_pool" {
  region = "wood",
  name = "The Still Pool",
  description = "The path bends round a [pool] so still that it seems to be listening. A [fern] "
    .. "leans over the edge. There is woodsmoke to the [north](north), and the gap where you "
    .. "began is [south](south).",
  north = "wood_station",
  south = "wood_gap",
  sound = "Nothing at all. It took me ages to get it that quiet.",
  scent = "Every animal in the wood has drunk here, and one has done something else.",
  details = {
    ["pool/water pond edge"] = {
      "Black, clear and a foot deep. Your [reflection] looks back.",
      source = "water",
      instead = {
        ["drink taste"] = "Cold, with a finish of newt.",
        ["swim enter"] = "It would come up to your shins, and ruin the stillness.",
        touch = "Rings spread out to the edge, and come back to see who it was.",
        search = "A newt searches you back.",
      },
    },
    ["reflection/face"] = function(_, who)
      return who.dog and "Another dog! {pause} No."
        or "Every inch the " .. (who.race or "adventurer") .. ". It's how I pictured you."
    end,
    fern = function(_, who)
      return who.race == "elf" and "“Going far?” it says. It has never been anywhere."
        or "It is slowly unrolling, and hopes to be finished by June."
    end,
    ["woodsmoke/smoke"] = "A tidy, vertical smoke, made by somebody with standards.",
    ["newt"] = "It has no bearing on the plot. It does have a name, and a sister.",
    ["gap"] = "You've done the gap.",
  },
}

room "wood_station" {
  region = "wood",
  name = "The Ranger's Clearing",
  description = "Somebody has swept this clearing. A [hut] stands square to the path with a [box] "
    .. "on its step and a [notice] on its door. Children's voices come from the [west](west) and "
    .. "a low humming from the [north](north). The way out of the wood is [east](east), and the "
    .. "pool is back [south](south).",
  south = "wood_pool",
  west = "wood_oak",
  north = "wood_stone",
  east = "wood_brambles",
  inside = "Bryony moves slightly, and is between you and the hut.",
  sound = "Bickering to the west, humming to the north.",
  scent = "Soap, smoke, and a sausage that was here in the spring.",
  details = {
    ["hut/door step cabin chimney"] = {
      "Logs, sorted by size. Even the smoke leaves it in single file.",
      leads = "inside",
      instead = { ["open knock"] = "“I'm out here,” says Bryony." },
    },
    ["box/lost property"] = {
      "LOST PROPERTY. Heroes used to come through, and they were forever putting things down.",
      instead = {
        ["open search take"] = "“Ask,” says Bryony, so you had better [talk to her].",
      },
    },
    ["notice/sign"] = {
      "TAKE NOTHING BUT LITTER. LEAVE NOTHING.",
      text = "TAKE NOTHING BUT LITTER. LEAVE NOTHING.",
    },
    ["clearing/broom marks"] = "The broom marks all go the same way.",
    ["voices/children humming"] = "You'd have to go and see.",
  },

  container "bin" {
    name = "litter bin",
    words = "basket wire",
    fixed = "It is cemented in. She mixed the cement herself.",
    presence = "A wire [litter bin] has pride of place.",
    description = "It has been emptied so often that the bottom shines.",
    instead = {
      ["second_put_in second_throw"] = function(self, act)
        if not act.noun.page then
          return "“That's not litter,” says Bryony. “Not yet.”"
        end
        act.noun:move(self)
        report("{Actor} drop{s} {noun} in the bin. Bryony breathes out through her nose.")
      end,
      enter = "“You're not litter,” says Bryony. It is the nicest thing she has said all year.",
    },
  },
}

verb "bin" {
  "bin [noun held many]",
  "throw away [noun held many]",
  "throw [noun held many] away",
  check = function(act)
    return not act.actor:sees("bin") and "There's no bin here. That is rather the problem." or nil
  end,
  run = function(act)
    try("put_in", act.noun, the.bin)
  end,
}

extend "page" {
  before = {
    take = function(self)
      return self:within("bin") and "“Leave it,” says Bryony. “It's at peace.”" or nil
    end,
  },
}

room "wood_oak" {
  region = "wood",
  name = "Under the Oak",
  description = "An enormous [oak] has the whole of this dell to itself. Its [roots] have been "
    .. "worn smooth by sitting, and its [branches] start low enough to [climb](up). The clearing "
    .. "is back [east](east).",
  east = "wood_station",
  up = "wood_bough",
  buried = "old_conker",
  scent = "Two children, one jam sandwich, and something buried between the roots.",
  details = {
    ["oak/tree branches branch trunk"] = {
      "I drew this one freehand. There is something white caught high up in it.",
      leads = "up",
      instead = { shake = "It is six feet thick. You shake." },
    },
    ["roots/root dell"] = "They make two seats of exactly the same size. There was a survey.",
  },
}

thing "old_conker" {
  name = "champion conker",
  words = "string",
  description = "A sixty-fourer, on its original string. Both twins have always said that the "
    .. "other one lost it.",
}

---@param how string
local function dislodge(how)
  local wedged = the.damp_page
  if not wedged.wedged then
    return "The [branch] has nothing more to give."
  end
  wedged.wedged = false
  wedged.moved = true
  wedged:move("wood_oak")
  award "oak_page"
  return how .. " The page comes loose, and goes pattering [down](down) through the leaves."
end

room "wood_bough" {
  region = "wood",
  name = "Up the Oak",
  description = "You are astride a [bough], with the whole [kingdom] laid out to the east: a "
    .. "[village], a [marsh], a black [tower]. White [drifts] lie over all of it, and it is the "
    .. "middle of summer. One thin, whippy [branch] goes on without you. The ground is "
    .. "[down](down).",
  down = "wood_oak",
  sound = "Wind, and from below, “Did not.”",
  details = {
    ["bough/oak tree"] = "As broad as a pony, and better behaved.",
    ["branch/thin whippy twig"] = {
      "It would never bear you. It bounces if you so much as breathe on it.",
      instead = {
        ["shake push pull kick swing wave attack blow"] = function()
          return dislodge("{Actor} give{s} the branch a good waggle.")
        end,
        ["climb enter"] = "It bends, creaks and thinks about it. You come back. It's very springy.",
        cut = "“That's living wood,” says somebody, possibly the oak.",
      },
    },
    ["kingdom/land view"] = { "Four sheets of graph paper, taped.", distant = true },
    village = { "Six roofs, and one small figure running between them.", distant = true },
    marsh = { "It's a bit blurry. I roll that up when you get there.", distant = true },
    ["tower/scaffolding"] = {
      "The Tower of Dread. The scaffolding is part of the dread.",
      distant = true,
    },
    ["drifts/snow white"] = { "Paper. In places only the chimneys show.", distant = true },
  },
  instead = {
    jump = function()
      return dislodge("{Actor} bounce{s} on the bough, which I had not thought of.")
    end,
  },

  page "damp_page" {
    name = "damp page",
    saved = { wedged = true },
    initial = "A [damp page] is wedged at the far end of the branch.",
    scrap = "…rode off into the sunset, saying they would definitely keep in touch.",
    before = {
      ["take reach pull read"] = function(self, act)
        if not self.wedged then
          return
        elseif act.actor.race ~= "elf" then
          return "It's a good yard beyond your fingers. The branch bobs as you stretch."
        end
        self.wedged = false
        award "oak_page"
        say("You unfold an arm, and then the rest of it. The oak murmurs its thanks.")
      end,
      nudge = function(self)
        return self.wedged and dislodge("You point the wand, and there is a tiny *tsk*.") or nil
      end,
    },
  },
}

deed "oak_page" { points = 3, title = "getting a page out of a tree" }

room "wood_stone" {
  region = "wood",
  name = "The Glade of Destiny",
  description = "A single [sunbeam] falls upon a [stone], as it has day and night for eleven years. "
    .. "All round it somebody has scratched neat little [furrows]. The clearing is "
    .. "[south](south).",
  first = "I'd like you to imagine a choir.",
  south = "wood_station",
  scent = "Iron, oil, and homesickness.",
  details = {
    ["sunbeam/beam sun light"] = "It's on a timer.",
    ["furrows/furrow scratches cress"] = "Dead straight, an inch deep, and sown with cress.",
    ["choir/glade"] = "Aaaaah. {pause} It's better with more people.",
  },
}

room "wood_brambles" {
  region = "wood",
  name = "Bramble Lane",
  description = function()
    return "The lane runs between high [banks], from the clearing in the [west](west) to daylight "
      .. "in the [east](east). "
      .. (
        the.brambles.laid and "A beautifully laid [hedge] runs along one side."
        or "Or it would, but [brambles] have grown right across."
      )
  end,
  west = "wood_station",
  east = {
    to = "wood_stile",
    when = function()
      return the.brambles.laid
    end,
    refusal = "The brambles take you by the sleeve and turn you round. They want cutting.",
  },
  scent = "Fox. Fox fox fox.",
  details = {
    ["banks/bank daylight"] = "Too steep to climb. I've had players go round things before.",
    ["blackberries/berries blackberry berry"] = {
      "Each one is just behind a thorn.",
      instead = { ["take eat"] = "You eat one, and bleed a little. It restores one hit point." },
    },
  },

  scenery "brambles" {
    words = "bramble hedge thorns thorn",
    plural = true,
    saved = { "laid" },
    description = function(self)
      return self.laid and "Midland style, with a plaited top. He'd like you to notice the top."
        or "As thick as your wrist, and hung with [blackberries]. It would take a good blade."
    end,
    instead = {
      ["cut attack second_use"] = function(self, act)
        if self.laid then
          return "“Leave it be, now,” says Clement. “It wants to knit.”"
        elseif not act.actor:has("clement") then
          return "Not without a blade. I did put one in, north of the clearing. There's a sunbeam."
        end
        self.laid = true
        award "laid_hedge"
        report(
          "“Oh, *yes*,” says Clement. {Actor} hold{s} on. There is a minute of green blur, and "
            .. "when it clears, the brambles have been cut, bent and woven into forty feet of "
            .. "prize-winning hedge. The way [east](east) is open."
        )
      end,
      ["climb enter push pull take"] = "You get one arm in, and spend a while getting it back.",
      burn = "In *Bryony's* wood?",
      talk = function(_, act)
        return act.actor.race == "elf"
            and "“We'd love to move,” they say, “but we're all tangled. " .. "Know anybody who does hedges?”"
          or false
      end,
    },
  },
}

deed "laid_hedge" { points = 3, title = "laying a hedge" }

room "wood_stile" {
  region = "wood",
  name = "The Stile",
  description = "The wood stops at a [fence], as if it had been told to. Over the [stile], a road "
    .. "goes [east](east) through [fields] heaped with paper. A [signpost] points along it. The "
    .. "lane is behind you, [west](west).",
  west = "wood_brambles",
  east = {
    to = "village_green",
    when = function()
      return the.litter.state == "done"
    end,
    refusal = "You have one foot on the stile when a whistle blows, a long way back. “NOT TILL "
      .. "IT'S TIDY,” calls Bryony. I'd do as she says. I wrote her and I would.",
  },
  scent = "From the east: beer, flour, and a goose. Your hackles go up by themselves.",
  details = {
    ["stile/fence step"] = { "Two planks and a post, polished by nobody.", leads = "east" },
    ["signpost/sign post"] = {
      "PLACEHOLDER, ½ MILE. {pause} I was going to go back and change that.",
      text = "PLACEHOLDER, ½ MILE.",
    },
    ["fields/field heaps road"] = {
      "There was barley. You can see the tips of it, here and there, among the paper.",
      distant = true,
    },
  },
}

clement_remarks {
  wood_oak = "“Clay,” says Clement. “You can always tell by an oak.”",
  wood_brambles = "“Is that,” says Clement, and his voice wobbles, “is that a *neglected hedge?*”",
  wood_stile = "Clement looks at the buried fields for a while. “Right,” he says. “Let's go and "
    .. "have a word with somebody.”",
}

happening "woodland" {
  where = "wood",
  chance = 8,
  cooldown = 12,
  "I roll for wandering monsters. {pause} A wren.",
  "A squirrel goes by with a ball of paper, reading it.",
  "A leaf falls. Far off, you hear Bryony write something down.",
}
