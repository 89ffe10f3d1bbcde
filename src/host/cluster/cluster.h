/* What the rest of the host asks of a cluster; docs/cluster.md says how one works. On a server that
 * is alone, each of these does nothing or gives the answer for one node. */
#pragma once

#include "host/client.h"
#include "host/packs/games.h"

/* membership.c. Joining blocks, and comes before anything is served. */
bool cluster_join(Host *host, Error *err);
void cluster_start(Host *host); /* before the store is given any work */
void cluster_tick(Host *host);
void cluster_begin_leaving(Host *host);
void cluster_hang_up(Host *host); /* on everything that passes between this node and the others */

/* Once all else is quiet, call this until it is true. */
bool cluster_has_left(Host *host);
void cluster_stop(Host *host);
void cluster_close(Host *host); /* after the loop has ended */

/* Each is 0 on a server that is alone. Any thread may ask for the first. */
int64_t cluster_node(const Host *host);
int64_t cluster_peers_reached(const Host *host);
int64_t cluster_channels(const Host *host);
bool cluster_reaches(const Host *host, int64_t other_node);

/* routing.c. Ends a step. The call goes on to `start` here, or is answered by another node. */
bool cluster_place_call(Call *call, CallStep *start, bool takes_file);

/* Opens the socket here, or joins it to the node that has its table. */
void cluster_place_socket(Host *host, const Arrival *arrival);

/* bulletins.c has what the other nodes do on hearing each. */
typedef enum {
    BULLETIN_LOBBY,      /* {message} */
    BULLETIN_PERSON,     /* {account, message, onlyInLobby} */
    BULLETIN_PROFILE,    /* {account} */
    BULLETIN_SIGN_OUT,   /* {account, session, ofSession} */
    BULLETIN_TABLES,     /* the lobby's list has changed */
    BULLETIN_TABLE,      /* {code, farewell?}: its settings have, or it has been closed */
    BULLETIN_GAMES,      /* the added or published ones have changed */
    BULLETIN_DECK,       /* {code}: it has a new version */
    BULLETIN_SHELF,      /* {scope, account} */
    BULLETIN_PICTURE,    /* {name}: it has been cleared out */
    BULLETIN_AFRESH,     /* {leaving}: the sender's census follows from the start */
    BULLETIN_ONLINE,     /* {person, online} */
    BULLETIN_ATTENDANCE, /* {code, present} */
    BULLETIN_LEAVING,
    BULLETIN_KINDS,
} BulletinKind;

/* Tells the other nodes, once all that the store has been given is on disk. The details are as for
 * json_pack. */
void cluster_announce(const Host *host, BulletinKind kind, const char *format, ...);

/* census.c: who is at the other nodes, and telling them who is at this one. */
void census_note_person(const Host *host, const Account *account, bool online);
bool census_has_person(const Host *host, int64_t account);
json_t *census_people(const Host *host); /* `Person`s by id; the caller releases it */
int64_t census_present_at(const Host *host, const char *table_code);

/* packs.c. The first has the listing's branches, errors and step stored for the other nodes; the
 * second stops them deleting the versions that this node has in memory. */
void cluster_share_listing(const Listing *listing);
void cluster_hold_versions(Host *host);
