---@meta
-- Tabletop pieces, in a game that has them. run.lua can only read, and only what its viewer sees.

---A place's name, a player for their hand, a deck or container for its inside, or a point.
---@alias Spot string|Player|Piece|{ x: number, y: number }

---@class MoveOptions
---@field down? boolean Turns a card face down, or with false face up.
---@field bottom? boolean Puts it beneath a deck, or at the left of a hand.

---One piece. It can be kept in `State`, and compared with `==`.
---@class Piece
---@field kind string Such as `card`, `die`, `token`, `deck` or `counter`.
---@field design string? Such as `card/qs`. In run.lua, nil for a face-down card, as `code` and `value` are.
---@field code string The last part of that, such as `qs`; for a look without an id, its name.
---@field name string Such as `the queen of spades`.
---@field value integer? Of a card's front, or of the face that shows.
---@field down boolean Whether its face is hidden.
---@field face integer From 0, which is a card's back. Can be set.
---@field count integer? How many a deck or container holds.
---@field number integer? A counter's. Can be set.
---@field label string? Can be set.
---@field locked boolean Can be set.
---@field angle integer? Can be set.
---@field x integer? Nil in a hand.
---@field y integer?
---@field place string? The smallest place that it is in.
---@field holder Piece? The deck or container that it is in.
---@field owner Player? Whose hand it is in. For a standee, who sees its face; that can be set.
---@field gone boolean It has been removed, so nothing else can be read.
local Piece = {} -- luacheck: ignore 241

---@param to Spot
---@param options? MoveOptions
---@return Piece self
function Piece:move(to, options) end

---Shows its next face.
---@return Piece self
function Piece:flip() end

---Shows a random face.
---@return Piece self
function Piece:roll() end

---For a deck or a container. A deck is left face down.
---@return Piece self
function Piece:shuffle() end

---Gives pieces from the top of a deck, or at random from a container, until it is empty.
---@param count integer For each.
---@param player? Player Everybody who is playing, unless given.
---@return integer dealt In all.
function Piece:deal(count, player) end

---Brings back, face down, every card that came with this deck.
---@return Piece self
function Piece:recall() end

---Removes it, with all that it holds.
function Piece:remove() end

Pieces = {}

---What is there, lowest first.
---@param spot Spot
---@return Piece[]
function Pieces.at(spot) end

---@param spot Spot
---@return Piece?
function Pieces.top(spot) end

---@param spot Spot
---@return integer
function Pieces.count(spot) end

---The codes of what is there, which suit `Arg.choice`.
---@param spot Spot
---@return string[]
function Pieces.codes(spot) end

---The first piece of that kind, design, code or label.
---@param what string
---@param spot? Spot Anywhere, unless given.
---@return Piece piece Nil if there is none.
function Pieces.find(what, spot) end

---Every such piece.
---@param what? string
---@param spot? Spot
---@return Piece[]
function Pieces.all(what, spot) end

---Makes pieces from a standard design's id, or from a placement as in setup.json.
---@param placement string|table<string, any>
---@param to? Spot
---@param options? MoveOptions
---@return Piece first
function Pieces.add(placement, to, options) end

---Moves each in turn.
---@param pieces Piece[]
---@param to Spot
---@param options? MoveOptions
function Pieces.move(pieces, to, options) end

---Removes what is there, or every piece.
---@param spot? Spot
function Pieces.clear(spot) end

---@class PlaceOptions
---@field x? integer Of its middle.
---@field y? integer
---@field w? integer Large enough for a card, unless given.
---@field h? integer
---@field label? string
---@field player? Player It bears their name.
---@field round? boolean
---@field outline? boolean
---@field spread? boolean What the script moves there is laid out in a line.

---Names a box on the table, or changes the keys that are given of one that has the name.
---@param name string
---@param options PlaceOptions
function Pieces.place(name, options) end

---@class GridOptions: PlaceOptions
---@field columns integer
---@field rows integer
---@field size? integer Of a cell; 60 unless given.
---@field prefix? string

---Makes a place for each cell, from `a1` at the bottom left.
---@param options GridOptions
---@return string[] names Row by row.
function Pieces.grid(options) end

---Each is the name of the argument that gets it, or else what it must be.
---@class Drag
---@field piece? string|fun(player: Player): string The piece's code.
---@field from? string|fun(player: Player): string A place, or `hand`.
---@field to? string|fun(player: Player): string A place, or `hand`. Without it, the piece is tapped.

---@class Move
---@field drag? Drag How it is made with the pieces.

---Something that a player does with free pieces.
---@class Handling
---@field verb string The tabletop's: `move`, `put`, `take`, `flip`, `roll` and so on.
---@field pieces Piece[]
---@field x integer? Where to.
---@field y integer?
---@field place string?
---@field into Piece?

---Before it is done. False refuses it, and a second result says why.
---@type (fun(player: Player?, handling: Handling): boolean?, string?)?
Allow = nil

---After it has been done.
---@type fun(player: Player?, handling: Handling)?
React = nil
