---@meta
-- What only server.lua can use.

---A value, or a function that works it out from the player and the move's earlier arguments.
---@alias Bound integer|fun(player: Player, ...: any): integer
---@alias Choice string|number|boolean
---@alias Choices Choice[]|fun(player: Player, ...: any): Choice[]

---@class Argument

---The values that a move's arguments may take.
Arg = {}

---A whole number.
---@param name string
---@param min Bound
---@param max Bound
---@return Argument
function Arg.number(name, min, max) end

---One of a list.
---@param name string
---@param choices Choices
---@return Argument
function Arg.choice(name, choices) end

---A list of several from a list, each as often as it is there at most.
---@param name string
---@param choices Choices
---@param min? Bound 1 unless given.
---@param max? Bound All of them unless given.
---@return Argument
function Arg.several(name, choices, min, max) end

---One line of text that is not empty.
---@param name string
---@param length? integer The most characters; 200 unless given.
---@param examples? Choices What bots may say.
---@return Argument
function Arg.text(name, length, examples) end

---@class Move
---@field play fun(player: Player, ...: any) Makes the move. Its arguments have been checked.
---@field args? Argument[]
---@field label? string For a button; made from the name unless given.
---@field phase? string|string[] It is on offer only then.
---@field anytime? boolean It is on offer out of turn too, and ends nobody's wait.
---@field when? fun(player: Player): boolean?, string? Whether it is on offer, and if not, why.
---@field allow? fun(player: Player, ...: any): boolean?, string? The same for these arguments.
---@field undo? boolean It shows nobody a secret, so its player may take it back.

---The game's moves, by name. A function alone is a move without arguments.
---@type table<string, Move|fun(player: Player)>
Moves = {}

---What `After` calls, by name.
---@type table<string, fun(data: any)>
Timers = {}

---The game's own bots, by name. One returns a move's name and arguments. While it thinks, `State`
---holds only what its player can see.
---@type table<string, fun(player: Player): string, ...>
Bots = {}

---Gives the turn to the next player who is still in, and ends any wait.
---@return Player
function Game.next_turn() end

---Lets each of these players make one move, in any order. Each leaves `Game.waiting` as they do.
---Setting `Game.turn` ends the wait.
---@param players? Player[] Everybody who is still in, unless given.
function Game.wait_for(players) end

---Puts a player out. If it was their turn, it passes on. The last one left wins.
---@param player Player
function Game.eliminate(player) end

---Ends the match with these winners.
---@param ... Player
function Game.win(...) end

---Ends the match. The highest score wins; without scores, those who are still in draw.
---@param scores? table<Player, integer>
function Game.finish(scores) end

---Ends the match with everybody beaten by the game.
function Game.lose() end

---What the player may do now, each as a move's name followed by its arguments.
---@param player Player
---@return any[][]
function Game.offers(player) end

---Makes a move for a player, with all its checks.
---@param player Player
---@param move string
---@param ... any
function Game.play(player, move, ...) end

---Tells everybody. With a player first, the text follows their name.
---@param player Player
---@param text string
---@overload fun(text: string)
function Say(player, text) end

---Tells one player.
---@param player Player
---@param text string
function Tell(player, text) end

---Refuses the action, with a reason for its player. Nothing that it did remains.
---@param reason string
function Refuse(reason) end

---Calls `Timers[name](data)` later. Names, times and data are no secret.
---@param seconds number
---@param name string
---@param data? any
function After(seconds, name, data) end

---Stops every timer of that name.
---@param name string
function Cancel(name) end

---Shuffles a list in place.
---@generic T
---@param list T[]
---@return T[] list
function Shuffle(list) end

---What the game keeps from table to table. Undo leaves it alone.
Store = {}

---@param key string
---@param player? Player For what is kept for that person, rather than for everybody.
---@return any
function Store.get(key, player) end

---@param key string
---@param value any Plain data; nil removes it.
---@param player? Player
function Store.set(key, value, player) end

---What the game counts for the playtest lab, besides its moves and the cards that are played.
---Nobody sees counts during a match, and undo takes them back.
Lab = {}

---The player used a thing. The lab says whether its share of the group goes with winning.
---@param player Player
---@param group string Such as "spell".
---@param thing string|integer Such as "Fireball".
---@param amount? integer 1 unless given.
function Lab.use(player, group, thing, amount) end

---Adds to a counter, of which the lab gives the mean.
---@param counter string
---@param amount? integer 1 unless given.
---@param player? Player With one, the lab also gives the means of winners and losers.
function Lab.count(counter, amount, player) end

---Adds to a square of a heatmap.
---@param heatmap string
---@param column integer From 1, at the left.
---@param row integer From 1, at the top.
---@param columns integer The size of the board, up to 256 each way.
---@param rows integer
---@param amount? integer 1 unless given.
function Lab.mark(heatmap, column, row, columns, rows, amount) end

-- The script defines whichever of these it needs.

---When a match begins, with an empty `State`.
---@type fun()?
Init = nil

---After `Init`, and after each move and timer, until the match is over.
---@type fun()?
Update = nil

---When the match has ended.
---@type fun()?
Close = nil

---When the host presses F2.
---@type fun(player: Player?)?
Debug = nil

---When somebody sits down at a free table.
---@type fun(player: Player)?
Join = nil

---When a player has left, resigned or forfeited. They are already out.
---@type fun(player: Player)?
Leave = nil

---For the `search` bot. `State` holds only what the player can see: invent the rest.
---@type fun(player: Player)?
Imagine = nil

---For the `search` bot: how well the player stands, from 0 (lost) to 1 (won).
---@type (fun(player: Player): number)?
Judge = nil
