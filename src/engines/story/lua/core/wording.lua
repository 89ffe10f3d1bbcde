-- What the core itself says, as phrases that a story's `voice` can replace.
require "toybox.story.core.voice"

phrases {
  out_of_reach = "{Actor} can't reach {it} while {barrier} {is} shut.",
  not_holding = "{Actor} {is} not holding {it}.",
  too_dark = "It is too dark for that.",
  first_doing = "(first {doing})",
  order_player = "{Actor} will have to decide that for {themselves actor}.",
  order_refused = "{Actor} {has} better things to do.",
  answer_first = "This needs an answer first.",
  undone = "Undone. ({place})",
  undo_in_chain = "To take a move back, type UNDO by itself.",
  ending_won = "You have won",
  ending_lost = "You have lost",
  ending_ways_on = "You can [UNDO](undo) your last move, [LOAD](load) a save "
    .. "or [RESTART](restart).",
  ending_open = "The story is over, but its world stays open to you.",
  ending_over = "The story is over.",
  player_joins = "{Self} join{s} the story.",
  player_leaves = "{Name} leaves the story.",
  role_prompt = "Who will you be?",
  role_taken = "Somebody else has just taken that part.",
  turn_waiting = "Waiting for {names}…",
  turn_guided = "You are following {names} here, and can only do what takes no time.",
  turn_led = "You follow {guide}.",
  turn_passed = "The others go on without waiting until you next type.",
}
