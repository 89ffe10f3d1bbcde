---@meta
-- What only run.lua can use.

---Draws one viewer's screen, after every action. `me` is nil for somebody who only watches.
---@type fun(me: Player?)?
Draw = nil

---Whether the viewer is offered this move now; with arguments, whether with those.
---@param move string
---@param ... any
---@return boolean
function Game.can(move, ...) end

---A half-made choice, which stays in the browser until a button sends it.
---@class Field

---Text, or a list of texts and of fields whose current values are shown.
---@alias Label string|number|(string|number|Field)[]

---@alias Tone "good"|"bad"|"accent"|"muted"
---@alias Size "small"|"large"
---@alias Align "start"|"center"|"end"
---@alias Place "left"|"right"|"top"|"bottom"|"center"

---@class BoxOptions
---@field title? string
---@field align? Align
---@field tone? Tone
---@field player? Player It is that player's, and shows their name, colour and turn.
---@field delay? number Seconds before it appears, when an action brings it on.
---@field place? Place For a window over a tabletop.
---@field bare? boolean For a window: it has no card, and lies straight on the felt.
---@field columns? integer For a grid.

---@alias Body fun()

UI = {}

---A window. Whatever is drawn outside any goes into one without a title.
---@param options string|BoxOptions A title, or options.
---@param body Body
---@overload fun(body: Body)
function UI.window(options, body) end

---A framed child panel.
---@param options string|BoxOptions
---@param body Body
---@overload fun(body: Body)
function UI.panel(options, body) end

---Side by side, wrapping on a narrow screen.
---@param options BoxOptions
---@param body Body
---@overload fun(body: Body)
function UI.row(options, body) end

---One beneath another.
---@param options BoxOptions
---@param body Body
---@overload fun(body: Body)
function UI.column(options, body) end

---Equal cells, row by row.
---@param options integer|BoxOptions The number of columns, or options.
---@param body Body
function UI.grid(options, body) end

---@class TextOptions
---@field size? Size
---@field tone? Tone
---@field bold? boolean
---@field delay? number

---@param text Label
---@param options? TextOptions
function UI.text(text, options) end

---@param text Label
---@param options? TextOptions
function UI.heading(text, options) end

function UI.separator() end

---A standard design's id (`card/as`), or the path of one of the pack's pictures (`art/cup.png`).
---@alias Picture string

---@class ImageOptions
---@field face? integer Of a design, from 1; a card's back is 1 and its front, the default, 2.
---@field alt? string What it shows; a design has its own.
---@field width? integer In pixels.
---@field delay? number

---@param picture Picture
---@param options? ImageOptions
function UI.image(picture, options) end

---@class DiceOptions
---@field label? string
---@field color? string `red`, `orange`, `yellow`, `green`, `blue`, `purple`, `black` or `white`.
---@field size? Size
---@field mark? Face[] Dice that show one of these stand out, and the others fade.
---@field pictures? table<Face, Picture> For faces that are not to be shown as pips or text.
---@field alt? string What screen readers call them, if there is no label.
---@field reveal? boolean They lie face down for the delay, then turn over, four a second.
---@field tally? integer Those that are marked are counted off, going on from this number.
---@field delay? number
---@field field? string The viewer can select some, and the field's value lists their places.
---@field value? integer[] The places selected at first. With `mark`, only those marked can be.

---Dice, which tumble when they have been rolled. A number shows that many, face down.
---@param dice Dice|Face[]|integer
---@param options? DiceOptions
---@return Field?
function UI.dice(dice, options) end

---@class ButtonOptions
---@field tone? Tone `accent` for the main one.
---@field size? Size
---@field picture? Picture Shown in place of the label, which screen readers still get.
---@field disabled? boolean It is disabled anyway while its move is not legal.

---@param label Label
---@param move string|any[] A name, or a list of a name and arguments, any of which may be a field.
---@param options? ButtonOptions
function UI.button(label, move, options) end

---@class Item
---@field value Choice
---@field label? string
---@field picture? Picture
---@field die? Face Shown as a die with this face.

---@class ListOptions
---@field label? string
---@field value? Choice|Choice[] Selected at first.
---@field several? boolean
---@field row? boolean Side by side.

---A selectable list.
---@param name string Of the field, which no other on the screen has.
---@param items (Choice|Item)[]
---@param options? ListOptions
---@return Field
function UI.list(name, items, options) end

---@param name string
---@param options? { label: string?, min: integer?, max: integer?, value: integer? }
---@return Field
function UI.number(name, options) end

---A line of text to fill in.
---@param name string
---@param options? { label: string?, value: string?, placeholder: string?, length: integer? }
---@return Field
function UI.input(name, options) end

---@param value number
---@param max number
---@param options? { label: string?, alt: string?, tone: Tone? }
function UI.progress(value, max, options) end

---Counts down to the soonest timer of that name, if there is one.
---@param name string
---@param options? { label: string? }
function UI.timer(name, options) end

---A ready-made form for each move on offer, or for those named.
---@param ... string
function UI.moves(...) end
