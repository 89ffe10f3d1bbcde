-- The goblin who keeps the Pacing. He explains it, and has dropped its key down the oubliette.

local function is_locked()
  return not the.pacing.unlocked
end

---@param name string
---@return fun(self: Entity, who: Entity): string?
local function setting(name)
  return function(_, who)
    return the.pacing:set_pace(who, name)
  end
end

person "tock" {
  location = "tower_pacing",
  name = "Tock",
  words = "goblin keeper oilcan",
  proper = true,
  pronoun = "he",
  presence = "[Tock](talk to Tock) the goblin stands by with an oilcan, nodding in time.",
  description = [[Knee high, in a brown overall. He has worked so close to the Pacing for so long
   that he is either nine or three hundred.]],
  greeting = "“You're either very early,” says the goblin, “or I've left it on Slow again.”",
  to_dog = "“Seven years to our one,” says Tock, with respect. “And no moving parts.”",
  -- However fast the world goes, he only fidgets at the usual rate.
  speed = function()
    return 1 / math.max(story.time_rate, 1)
  end,
  idle_chance = 10,
  idle = {
    "Tock oils a moment that was starting to drag.",
    "Tock sweeps up some spare seconds and puts them in a tin.",
  },

  dialogue = {
    start = {
      function()
        return story.epilogue
            and "“It *stopped*,” says Tock. “And then it went on by itself. I'd no idea it could.”"
          or "“Keeper of the Pacing,” says Tock. “Be quick. Or don't, I can adjust for it.”"
      end,
      {
        "What does it do?",
        [[“Everything. Blades, weather, crops. He has it on Slow for the history of the elves, and
          Fast for long journeys. Only it doesn't do heroes. You go along at your own speed
          whatever, so it's all a matter of what you'd like to be quicker than.”]],
      },
      {
        "Where's the key?",
        [[“Oubliette. I've been down for it nine times. I get to the bottom and think, well, this is
      nice.” He wrings his cap. “Mother had a trick for remembering. She did it in cross-stitch for
      the staff room, so I wouldn't forget it.”]],
        when = is_locked,
      },
      {
        "Has he ever used Fast to get to the end?",
        [[“Once. We got as far as the top of the stairs, and he came in here himself, white as a
          sheet, and put it on Slow with both hands.”

          It was making a noise.]],
        once = true,
      },
      { "Slow, please.", effect = setting "slow", to = "end" },
      { "Fast, please.", effect = setting "fast", to = "end" },
      { "Goodbye.", "“Any time.”", to = "end" },
    },
  },

  topics = {
    ["pacing/metronome/dial/time/key/oubliette"] = { to = "start" },
    ["slow/slower"] = { effect = setting "slow" },
    ["fast/faster/montage"] = { effect = setting "fast" },
    ["normal"] = { effect = setting "normal" },
    ["himself/tock/tick"] = "“There were two of us. Tick went into clocks. He's done very well.”",
    ["mother/handkerchief/hanky/knot/sampler"] = [[“She'd do something to a hanky. Iron it? It'll
      come to me.”]],
    ["blades/gallery"] = "“They run off the same spindle. Slow the one and you slow the other.”",
    ["bean/trough/summer/stairs"] = [[“Get it planted, come back, and I can do you a summer in three
    moves.”]],
    ["denise/union/strike"] = [[“She asked for a go-slow once, and I misunderstood. It was a long
    week.”]],
    ["dark lord/malachar/malcolm"] = [[“He asks me to put it on Fast, some evenings. Just till
    bedtime.”]],
    ["paper/pages/litter"] = "“One a day, on average. More round Christmas.”",
    ["neville/narrator/gm"] = "“He always thinks it's earlier than it is.”",
    ["@clement"] = "“Seasonal worker,” says Tock. “They understand.”",
  },
  no_topic = "“Before my time. Or after.”",
  no_gift = "“No pockets. They slow you down.”",
  obeys = function(_, act)
    return act.verb == "set"
      or act.verb == "slow_down"
      or act.verb == "speed_up"
      or "“All in good time.”"
  end,
  instead = {
    ["second_give second_show"] = function(_, act)
      if act.noun == the.pacing_key then
        return the.pacing:fit_key()
      end
      return act.noun == the.tock_hanky
        and "“That's mine. You hang on to it, I've a feeling it's *for* something.”"
    end,
    attack = "He is under the Pacing before you've begun. He has wonderful timing.",
  },
}
