local cards = require("cards")

local function draw_scores()
  local game = State.public
  UI.grid(4, function()
    for player = 1, 4 do
      UI.column({ align = "center" }, function()
        local taken = game.taken[player]
        local before = game.scores[player] - (game.tricks == 13 and taken or 0)
        UI.text(Game.names[player], { size = "small", tone = "muted" })
        UI.text(
          before .. (taken > 0 and " +" .. taken or ""),
          { bold = true, tone = taken > 0 and "bad" or nil }
        )
      end)
    end
  end)
end

---@return string
local function advice()
  local game = State.public
  if Game.can("pass") then
    return "Pass three cards " .. game.pass.way .. "."
  elseif game.moon then
    return Game.names[game.moon] .. " shot the moon!"
  elseif Game.can("play") and #game.trick > 0 then
    return cards.short(game.trick[1]) .. " was led. Drag a card to the middle."
  elseif Game.can("play") then
    return "Your lead. Drag a card to the middle."
  elseif game.last then
    return Game.names[game.last.taker] .. " took " .. cards.listed(game.last.cards)
  end
  return ("Hand %d. The game ends at %d."):format(game.hand, Game.options.limit)
end

function Draw()
  UI.window({ align = "center" }, function()
    draw_scores()
    UI.text(advice(), { size = "small" })
    if Game.can("ready") then
      UI.button("Next hand", "ready", { tone = "accent" })
    end
  end)
end
