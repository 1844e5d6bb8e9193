/* Workloads that punish a tuned grid. Each has 10,000 moving boxes that meet each other.
 *
 *   clumps  in 20 crowds far apart          sizes   from 2 to 2,000 pixels
 *   tall    in a shaft 200 pixels wide      strays  with one in a hundred a million pixels away
 *   churn   with 1,000 destroyed and 1,000 spawned in each tick, all over the world */
#ifndef HARD_WORKLOADS_H
#define HARD_WORKLOADS_H

#include "workloads.h"

enum { HARD_BODIES = 10000, CHURN_BODIES = 1000, FAR_AWAY = 1000000 };

static inline void hard_rearrange(Work *work, const char *name)
{
    for (int i = 0; i < work->count; i++) {
        WorkBody *body = &work->bodies[i];
        if (!strcmp(name, "clumps")) {
            body->x = (float)(i % 5 * 20000 + 5000) + body->x / 8;
            body->y = (float)(i % 4 * 20000 + 5000) + body->y / 8;
            body->vx /= 8, body->vy /= 8;
            work->width = work->height = 100000;
        } else if (!strcmp(name, "sizes")) { /* ten times as large is a tenth as common */
            body->w = 2 / work_random(0.001f, 1);
            body->h = body->w;
        } else if (!strcmp(name, "tall")) {
            body->x /= 24, body->y *= 24;
            work->width = 200, work->height = 4800 * 24;
        } else if (!strcmp(name, "strays") && i % 100 == 0) {
            body->x += (float)((i / 100 % 3 - 1) * FAR_AWAY);
            body->y += (float)(i / 100 % 2 ? FAR_AWAY : -FAR_AWAY);
        }
    }
}

/* These, and those of workloads.h. */
static inline Work hard_make(const char *name)
{
    Work work = work_make(name);
    static const char *const names[] = {"clumps", "sizes", "tall", "strays", "churn"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (!strcmp(name, names[i])) {
            work_swarm(&work, HARD_BODIES, 0);
            hard_rearrange(&work, name);
        }
    return work;
}

/* How many bodies to replace in a tick, and which is the next. */
static inline int hard_churn(const char *name)
{
    return strcmp(name, "churn") ? 0 : CHURN_BODIES;
}

static inline int hard_next_replaced(Work *work)
{
    static int turn;
    turn = (turn + 7919) % work->count;
    work->bodies[turn].x = work_random(0, work->width);
    work->bodies[turn].y = work_random(0, work->height);
    return turn;
}

#endif
