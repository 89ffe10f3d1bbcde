-- What each viewer is shown beside the cards.
function Draw()
  UI.window({ align = "center" }, function()
    UI.row(function()
      for player, score in ipairs(State.public.scores) do
        UI.column({ align = "center" }, function()
          UI.text(Game.names[player], { size = "small", tone = "muted" })
          UI.text(tostring(score), { bold = true })
        end)
      end
    end)
    if Game.can("play") then
      UI.text("Drag a card to Played.", { size = "small" })
    end
  end)
end
