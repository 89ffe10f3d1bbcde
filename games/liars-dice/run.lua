local bids = require("bids")

local COLORS = { "red", "blue", "green", "yellow", "purple", "orange" }
local SECONDS_A_CUP = 0.9

---@param me Player?
---@param player Player
---@param order integer Of those whose dice are being shown.
local function draw_cup(me, player, order)
  local public = State.public
  local options = { color = COLORS[player], size = player == me and "large" or nil }
  if public.reveal and public.reveal.cups[player] then
    options.mark, options.reveal = bids.matching(public.bid.face), true
    options.delay = (order - 1) * SECONDS_A_CUP
    UI.dice(public.reveal.cups[player], options)
  elseif not Game.is_playing(player) then
    UI.text("Out", { tone = "muted" })
  else
    UI.dice(player == me and State.private[me].cup or public.counts[player], options)
  end
  if public.opening_rolls then
    UI.dice(public.opening_rolls[player], { label = "To open", size = "small", color = "white" })
  end
end

local function draw_bid()
  local bid, reveal = State.public.bid, State.public.reveal
  if not bid then
    return UI.heading(Game.turn and Game.names[Game.turn] .. " opens" or "No bid")
  end
  UI.heading(Game.names[bid.player] .. " bids " .. bids.words(bid.quantity, bid.face))
  if reveal then
    local verdict = reveal.loser == bid.player and "a bluff" or "the bid stands"
    UI.text(Game.names[reveal.challenger] .. " challenges!", { bold = true })
    UI.text(
      "Found " .. bids.words(reveal.found, bid.face) .. ": " .. verdict .. ".",
      { size = "large", tone = "accent", delay = Game.players * SECONDS_A_CUP }
    )
    UI.timer("next_round", { label = "Next round" })
  end
end

---@param me Player
local function draw_choices(me)
  if Game.can("bid") then
    local least = bids.least_quantity()
    local faces = {}
    for face = Game.options.wilds and 2 or 1, 6 do
      table.insert(faces, { value = face, die = face })
    end
    UI.row({ align = "center" }, function()
      local quantity = UI.number(
        "quantity",
        { label = "Quantity", min = least, max = bids.dice_in_play(), value = least }
      )
      local face =
        UI.list("face", faces, { label = "Face", row = true, value = bids.least_face(me, least) })
      UI.button({ "Bid ", quantity, " × ", face }, { "bid", quantity, face }, { tone = "accent" })
    end)
  end
  if Game.can("challenge") then
    UI.button("Challenge", "challenge", { tone = "bad" })
  elseif Game.can("pass") then
    UI.button("Pass the opening", "pass")
  end
end

function Draw(me)
  UI.window({ align = "center" }, function()
    UI.row({ align = "center" }, function()
      for player = 1, Game.players do
        UI.panel({ player = player }, function()
          draw_cup(me, player, player)
        end)
      end
    end)
    draw_bid()
    if me then
      draw_choices(me)
    end
  end)
end
