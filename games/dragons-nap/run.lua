local Cave = require("cave")

local FACES = {
  coin = "art/coin.svg",
  gem = "art/gem.svg",
  bones = "art/bones.svg",
  dragon = "art/dragon.svg",
}

-- By the number of dragons rolled, from none.
local MOODS = {
  { picture = "art/asleep.svg", words = "The dragon is fast asleep" },
  { picture = "art/stirring.svg", words = "The dragon stirs" },
  { picture = "art/peeking.svg", words = "The dragon opens one eye" },
  { picture = "art/awake.svg", words = "The dragon is awake!" },
}

-- What tells how a roll came out waits this long, for the dice to land.
local LANDING = 0.9

local function draw_hoards()
  UI.row(function()
    for player, gold in ipairs(State.public.hoards) do
      UI.panel({ player = player, title = tostring(gold) }, function()
        UI.progress(gold, Game.options.goal, { alt = Game.names[player] .. "’s gold" })
      end)
    end
  end)
end

---@param dragons integer
---@param delay? number
local function draw_dragon(dragons, delay)
  local count = math.min(dragons, Cave.DRAGONS_TO_WAKE)
  local mood = MOODS[count + 1]
  UI.column({ delay = delay }, function()
    UI.image(mood.picture, { alt = mood.words, width = 250 })
    UI.text(count .. " of " .. Cave.DRAGONS_TO_WAKE .. " dragons. " .. mood.words, {
      size = "small",
      tone = count >= 2 and "bad" or "muted",
    })
  end)
end

---@param me Player?
local function draw_entrance(me)
  UI.dice(Cave.FACES, { pictures = FACES, label = "The faces of each die" })
  UI.column(function()
    local goal = "The first to " .. Game.options.goal .. " gold starts the last round."
    UI.heading(Game.turn == me and "Creep into the cave" or (Game.names[Game.turn] .. " creeps in"))
    UI.text(State.public.last_round and "This is the last round!" or goal, { size = "small" })
    UI.button("Roll six dice", "enter", { tone = "accent" })
  end)
end

---@param raid Raid
local function draw_ending(raid)
  local name = Game.names[raid.thief]
  if raid.ending == "escaped" then
    UI.heading(Cave.haul(raid) .. " gold, safely out", { tone = "good" })
    UI.text(name .. " has " .. State.public.hoards[raid.thief] .. " in all.", { size = "small" })
  else
    UI.heading(raid.ending == "woken" and "Run!" or "No treasure", { tone = "bad" })
    UI.text(name .. " leaves with nothing.", { size = "small" })
  end
end

---@param raid Raid
---@param bagged Field? The dice that the thief has selected.
local function draw_choice(raid, bagged)
  local haul = Cave.haul(raid)
  UI.heading(haul .. " gold at stake")
  local sack = raid.sack .. " in the sack, " .. (haul - raid.sack) .. " on the table."
  UI.text(sack .. (bagged and " Choose what to bag." or ""), { size = "small" })
  UI.row(function()
    UI.button("Bag and roll on", { "roll_on", bagged or {} }, { tone = "bad" })
    UI.button("Sneak out with " .. haul, "sneak_out", { tone = "accent" })
  end)
end

---@param raid Raid
---@param me Player?
local function draw_raid(raid, me, delay)
  local is_choosing = raid.thief == me and not raid.ending
  local bagged = UI.dice(raid.dice, {
    label = Game.names[raid.thief] .. "’s roll",
    pictures = FACES,
    mark = raid.ending == "woken" and { "dragon" } or { "coin", "gem" },
    field = is_choosing and "bagged" or nil,
    value = is_choosing and Cave.treasure(raid.dice) or nil,
  })
  UI.column({ delay = delay }, function()
    if raid.ending then
      draw_ending(raid)
    else
      draw_choice(raid, bagged)
    end
  end)
end

function Draw(me)
  local raid = State.public.raid
  local delay = raid and raid.ending ~= "escaped" and LANDING or nil
  UI.window({ bare = true, align = "center" }, function()
    draw_hoards()
    draw_dragon(raid and raid.dragons or 0, delay)
    if raid then
      draw_raid(raid, me, delay)
    elseif not Game.result then
      draw_entrance(me)
    end
  end)
end
