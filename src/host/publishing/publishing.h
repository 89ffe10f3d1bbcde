/* Publishing drafts. The store says what is published; each live publication is mirrored by a
 * listing, so that the lobby, tables and the lab treat it as any other game. */
#pragma once

#include "host/packs/games.h"
#include "store/publications.h"

#define NO_SUCH_PUBLICATION "That game is not published, or no longer is."

/* mirroring.c */
void publishing_recall(Host *host, Db *db);
void publishing_follow(Host *host, const json_t *all); /* as publications_in_lobbies gives them */
bool publishing_is_for(const Listing *listing, const Account *account);
bool publishing_is_of_kind(const Listing *listing, PublishedKind kind);
json_t *publishing_describe(const Listing *listing, const Account *reader); /* `Game.published` */

/* As news_store, for work that changes a draft's publications and ends with publishing_changed.
 * The listings follow before the call is answered. */
bool publishing_store(Call *call, CallWork *work);
bool publishing_changed(Call *call, Db *db, int64_t draft);

/* Tells `account`, as news_add does, "WHO VERB “NAME”." */
void publishing_tell(Call *call, Db *db, int64_t account, const char *who, const char *verb,
                     const Publication *publication);

/* offering.c. Counts a request that makes work for the server or for other people. */
bool publishing_count(Call *call);

/* For the step after workshop_await. Fills the call's `ruleset` and `revision`, if the draft is the
 * caller's and its latest revision has no errors. */
bool publishing_hold_passed(Call *call);

/* offering.c, reviewing.c, exporting.c */
CallStep route_share_draft, route_submit_draft, route_change_publication,
    route_withdraw_publication;
CallStep route_publication, route_publication_file, route_accept_publication,
    route_decline_publication, route_take_down_publication;
CallStep route_draft_zip, route_draft_patch, route_push_draft, route_draft_branches;
