local bids = require("bids")
local reveal = require("reveal")

local COLORS = { "red", "blue", "yellow", "purple", "orange", "black" }

---@param player Player
---@param me Player?
---@param showing table<Player, Showing>
local function draw_cup(player, me, showing)
  local public = State.public
  local options = { color = COLORS[player], size = Game.players > 2 and "small" or nil }
  if player == me then
    options.size, options.alt = "large", "Your dice"
  end
  UI.panel({ player = player }, function()
    if showing[player] then
      options.reveal, options.mark = true, bids.matching(public.bid.face)
      options.delay, options.tally = showing[player].delay, showing[player].found_before
      UI.dice(public.reveal.cups[player], options)
    elseif public.counts[player] == 0 then
      UI.text("No dice left", { tone = "muted", size = "small" })
    else
      UI.dice(player == me and State.private[me].cup or public.counts[player], options)
    end
  end)
end

---@param player Player
---@param me Player?
---@param own string What to say if it is the viewer.
---@param other string What follows anybody else's name.
local function about(player, me, own, other)
  return player == me and own or (Game.names[player] .. " " .. other)
end

---@param me Player?
local function draw_opening(me)
  local rolls = State.public.opening_rolls
  if rolls then
    UI.row(function()
      for player, faces in ipairs(rolls) do
        UI.dice(faces, { label = Game.names[player], size = "small", reveal = true })
      end
    end)
  end
  if Game.phase == "opening" then
    UI.heading(about(Game.turn, me, "You rolled highest", "rolled highest"), { delay = 0.9 })
  elseif Game.turn then
    UI.heading(about(Game.turn, me, "You open the bidding", "opens the bidding"))
  end
end

---@param bid Bid
---@param caption string
local function draw_bid(bid, caption)
  UI.text(caption, { bold = true })
  UI.row(function()
    UI.heading(bid.quantity .. " ×", { size = "large" })
    UI.dice({ bid.face }, { alt = "The face bid" })
    if not State.public.reveal then
      local wilds = Game.options.wilds and "\nones are wild" or ""
      UI.text("of " .. bids.dice_in_play() .. " dice" .. wilds, { size = "small", tone = "muted" })
    end
  end)
end

---@param me Player?
---@param delay number
local function draw_verdict(me, delay)
  local bid, outcome = State.public.bid, State.public.reveal
  local found = bids.words(outcome.found, bid.face)
  local tone = "accent"
  if me == bid.player or me == outcome.challenger then
    tone = me == outcome.loser and "bad" or "good"
  end
  local fate = about(outcome.loser, me, "You are out.", "is out.")
  if State.public.counts[outcome.loser] > 0 then
    fate = about(outcome.loser, me, "You lose a die.", "loses a die.")
  end
  UI.window({ bare = true, align = "center", delay = delay }, function()
    if outcome.loser == bid.player then
      UI.heading(
        "A lie: " .. (outcome.found > 0 and "only " or "") .. found .. "!",
        { tone = tone }
      )
    else
      UI.heading("The bid stands: " .. found .. "!", { tone = tone })
    end
    if not Game.result then
      UI.row(function()
        UI.text(fate)
        UI.timer("next_round", { label = "Next round" })
      end)
    end
  end)
end

---It starts at the smallest raise, and can be prepared out of turn.
---@param me Player
local function draw_raise(me)
  local least, most = bids.least_quantity(), bids.dice_in_play()
  if least > most then
    return
  end
  local faces = {}
  for face = bids.least_face(me, math.min(least + 1, most)), 6 do
    table.insert(faces, { value = face, die = face })
  end
  local quantity = UI.number("quantity", { min = least, max = most, value = least })
  local face =
    UI.list("face", faces, { label = "Face", row = true, value = bids.least_face(me, least) })
  return quantity, face
end

---@param me Player
local function draw_choices(me)
  UI.window({ align = "center" }, function()
    UI.row(function()
      local quantity, face = draw_raise(me)
      UI.row(function()
        if quantity then
          local bid = { "bid", quantity, face }
          UI.button({ "Bid ", quantity, " × ", face }, bid, { tone = "accent" })
        end
        if Game.phase == "opening" then
          UI.button("Pass the opening", "pass")
        else
          UI.button("Challenge", "challenge", { tone = "bad" })
        end
      end)
    end)
  end)
end

---@param me Player?
local function draw_middle(me)
  local bid, outcome = State.public.bid, State.public.reveal
  if not bid then
    return draw_opening(me)
  elseif outcome then
    local whose = bid.player == me and "your" or (Game.names[bid.player] .. "’s")
    local who = about(outcome.challenger, me, "You challenge", "challenges")
    return draw_bid(bid, who .. " " .. whose .. " bid!")
  end
  local claim = bids.words(bid.quantity, bid.face)
  draw_bid(bid, about(bid.player, me, "You bid", "bids") .. " " .. claim)
end

function Draw(me)
  local showing, seconds = reveal.plan(me)
  UI.window({ bare = true, align = "center" }, function()
    UI.row(function()
      -- From my left, in the order of play.
      for step = 1, Game.players - (me and 1 or 0) do
        draw_cup(((me or 0) + step - 1) % Game.players + 1, me, showing)
      end
    end)
    UI.column(function()
      draw_middle(me)
    end)
    if me then
      draw_cup(me, me, showing)
    end
  end)
  if State.public.reveal then
    draw_verdict(me, seconds)
  elseif me and Game.is_playing(me) and not Game.result then
    draw_choices(me)
  end
end
