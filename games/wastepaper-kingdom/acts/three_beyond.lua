-- Act III, beyond the town: the library where the last door is, and the moor where the last
-- session stopped. They can be done in either order, before the Moot or after it.

require "regions.appendices"
require "regions.appendix_gods"
require "regions.last_door"
require "people.ibid"
require "people.footnote"
require "hints.appendices"

require "regions.crossings"
require "regions.campfire"
require "regions.tarn"
require "people.thursday"
require "hints.crossings"
