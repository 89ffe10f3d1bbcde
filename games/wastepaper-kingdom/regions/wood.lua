-- The Fairly Deep Wood. Three pages must go in the bin: one lies on the ground, the twins have
-- one, and one is up the oak. The way out is in wood_lane.lua.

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
    ["ground/moss floor earth grass"] = "Moss over leaf mould. It's very springy. Go on, have "
      .. "a go.",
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
        second_put_in = "Bryony would know. She would feel it, from here.",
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
    newt = {
      "It has no bearing on the plot. It does have a name, and a sister.",
      fixed = "He goes under a leaf. It's Graham, since you've taken an interest.",
    },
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
    description = "It has been emptied so often that the bottom shines. It could do with "
      .. "[some litter](put all pages in bin).",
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
    ["shins/shin"] = "Four, all the colours of a stormy sunset.",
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
      "It would never bear you. It bounces if you so much as [breathe on it](shake branch).",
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
    initial = "A [damp page](take damp page) is wedged at the far end of the [branch].",
    description = function(self)
      return "Lined paper, gone soft with rain. There is [writing](read damp page) inside."
        .. (self.location == the.wood_oak and " It wants [picking up](take damp page)." or "")
    end,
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

verb "climb" { "crawl/edge/shuffle along [noun]" }

deed "oak_page" { points = 3, title = "getting a page out of a tree" }

room "wood_stone" {
  region = "wood",
  name = "The Glade of Destiny",
  description = "A single [sunbeam] falls upon a [stone], as it has day and night for eleven "
    .. "years. All round it somebody has scratched neat little [furrows]. The clearing "
    .. "is [south](south).",
  first = "I'd like you to imagine a choir.",
  south = "wood_station",
  scent = "Iron, oil, and homesickness.",
  details = {
    ["sunbeam/beam sun light"] = "It's on a timer.",
    ["furrows/furrow scratches cress"] = {
      "Dead straight, an inch deep, and sown with cress.",
      instead = { ["eat take taste"] = "“That's not ready till Friday,” says the sword." },
    },
    ["choir/glade"] = "Aaaaah. {pause} It's better with more people.",
  },
}

clement_remarks {
  wood_oak = "“Clay,” says Clement. “You can always tell by an oak.”",
}

happening "woodland" {
  where = "wood",
  chance = 8,
  cooldown = 12,
  "I roll for wandering monsters. {pause} A wren.",
  "A squirrel goes by with a ball of paper, reading it.",
  "A leaf falls. Far off, you hear Bryony write something down.",
}
