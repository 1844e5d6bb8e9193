/* A small game that uses all of the simulation: a map, movers, turning shapes, sweeps, pushes,
 * rays, a family, saves and every kind of input. tests/fixtures/replays/version1.replay is a run of
 * it, so it must stay as it is. */
#ifndef SASH_SUPPORT_SANDBOX_H_INCLUDED
#define SASH_SUPPORT_SANDBOX_H_INCLUDED

#include <sash/sash.h>

typedef struct {
    bool bot;          /* makes up input */
    uint64_t fault_at; /* a tick in which it does something else, or 0 */
    int fault;
} SandboxSettings;

enum { FAULT_MOVE, FAULT_SCORE, FAULT_SPAWN, FAULT_PAIR, FAULT_RANDOM, FAULT_QUIT, FAULT_KINDS };

extern SandboxSettings sandbox_settings;
extern const SashSceneVtbl sandbox_vtbl;

#endif
