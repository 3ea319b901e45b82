/* Answers the questions of `questions.rs` from baked headers. A zero byte ends each answer.
 * Include it after each header, with NAME, HAS_BANKS and HAS_PAIRS, and once more with ANSWERS for `main`. */

#ifndef ANSWER_H
#define ANSWER_H
#include <stdio.h>
#include <stdlib.h>

static unsigned long number(void) {
    unsigned long value;
    if (scanf("%lu", &value) != 1) exit(0);
    return value;
}
#endif

#ifdef ANSWERS

int main(void) {
    void (*const answers[])(void) = {ANSWERS};
    for (;;) {
        answers[number()]();
        putchar(0);
    }
}

#else

#if HAS_BANKS
#define BOAT bool
#define BOAT_AT(place) ((place) == 0)
#define PLACE_OF(boat) (unsigned)!(boat)
#define LANDING(best) 0u
#define CROSS(parties, boat, load, to) ((void)(to), NAME(cross)(parties, boat, load))
#define FAULT(parties, boat, load, to) NAME(fault)(parties, boat, load)
#else
#define BOAT unsigned
#define BOAT_AT(place) (place)
#define PLACE_OF(boat) (boat)
#define LANDING(best) (best).to
#define CROSS NAME(cross)
#define FAULT NAME(fault)
#endif

static void NAME(read_party)(NAME(Party) *party) {
    for (unsigned role = 0; role < NAME(ROLES); role++) party->count[role] = number();
}

static BOAT NAME(read_state)(NAME(Party) *parties) {
    BOAT boat = BOAT_AT(number());
    for (unsigned place = 0; place < NAME(PLACES); place++) NAME(read_party)(&parties[place]);
    return boat;
}

static void NAME(print_party)(const NAME(Party) *party) {
    for (unsigned role = 0; role < NAME(ROLES); role++) printf("%lu ", (unsigned long)party->count[role]);
}

static void NAME(print_state)(NAME(Party) *parties, BOAT boat) {
    for (unsigned role = 0; HAS_BANKS && role < NAME(ROLES); role++) {
        parties[1].count[role] = NAME(role_count)(role) - parties[0].count[role];
    }
    printf("%u ", PLACE_OF(boat));
    for (unsigned place = 0; place < NAME(PLACES); place++) NAME(print_party)(&parties[place]);
}

static void NAME(answer)(void) {
    NAME(Party) parties[NAME(PLACES)], load;
    NAME(Crossing) best;
    BOAT boat;
    bool is_found = false;
    unsigned long kind = number();
    if (kind == 0) {
        printf("%s ", NAME(puzzle_title)());
        for (unsigned role = 0; NAME(role_name)(role); role++) {
            printf("%s %lu ", NAME(role_name)(role), (unsigned long)NAME(role_count)(role));
        }
        for (unsigned place = 0; NAME(place_name)(place); place++) printf("%s ", NAME(place_name)(place));
        NAME(start_puzzle)(parties, &boat);
        NAME(print_state)(parties, boat);
        return;
    } else if (kind == 1) {
        boat = NAME(read_state)(parties);
        is_found = NAME(best_crossing)(parties, boat, &best);
    } else if (kind == 2) {
#if HAS_PAIRS
        NAME(Party) goal[NAME(PLACES)];
        BOAT goal_boat = NAME(read_state)(goal);
        boat = NAME(read_state)(parties);
        is_found = NAME(best_crossing_to)(parties, boat, goal, goal_boat, &best);
#endif
    } else if (kind == 4) {
        boat = NAME(read_state)(parties);
        printf("%d", NAME(is_goal)(parties, boat));
        return;
    } else {
        boat = NAME(read_state)(parties);
        NAME(read_party)(&load);
        unsigned long to = number();
        NAME(Fault) found = FAULT(parties, boat, &load, to);
        const char *reason = CROSS(parties, &boat, &load, to);
        NAME(print_state)(parties, boat);
        fputs(reason ? reason : "", stdout);
        if (found.kind) printf(" %d %u %u", (int)found.kind, found.rule, found.place);
        return;
    }
    if (is_found) {
        NAME(print_party)(&best.load);
        printf("%u %llu", LANDING(best), (unsigned long long)best.time_left);
    } else {
        fputs("none", stdout);
    }
}

#undef NAME
#undef HAS_BANKS
#undef HAS_PAIRS
#undef BOAT
#undef BOAT_AT
#undef PLACE_OF
#undef LANDING
#undef CROSS
#undef FAULT

#endif
