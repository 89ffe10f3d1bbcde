-- Each function in Moves is a button. Everything else at the table stays free.
function Moves.deal(player)
  local deck = Pieces.find("deck") or Refuse("There is no deck on the table.")
  deck:recall():shuffle():deal(5)
  Say(player, "deals five cards each.")
end
