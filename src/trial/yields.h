/* What things give for their price. Where both sides buy a strong unit it does not go with winning,
 * but it still stands out here. A group "X by G" is held against the group "spent on G". */
#pragma once

#include "trial/usage.h"

bool yields_is_price(const Counted *thing); /* its group is "spent on G" */

/* The thing's amount for each 1 spent on it. It rests on no games if nothing was, or if its group
 * is not of that form. */
Estimate yields_estimate(const Usage *usage, const Counted *thing);

/* The median of the yields above 0 among the other things of its group; none without two such. */
Estimate yields_usual(const Usage *usage, const Counted *thing);
