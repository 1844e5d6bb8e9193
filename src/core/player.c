#include "core/player.h"

#include "base/error.h"
#include "base/limits.h"
#include "core/flags.h"
#include "input/journal.h"

#include <string.h>

static void free_answer(Answer *answer)
{
    sash_free(answer->question);
    sash_free(answer->answer.items);
}

static Answer *find_earlier(const Player *player, const char *question)
{
    for (int i = 0; i < player->earlier.count; i++)
        if (strcmp(player->earlier.items[i].question, question) == 0)
            return &player->earlier.items[i];
    return NULL;
}

static void retire_answers(Player *player)
{
    for (int i = 0; i < player->answers.count; i++) {
        Answer *old = find_earlier(player, player->answers.items[i].question);
        if (old) {
            free_answer(old);
            *old = player->answers.items[i];
        } else {
            ARRAY_PUSH(player->earlier, player->answers.items[i]);
        }
    }
    player->answers.count = 0;
}

static void read_ahead(Player *player)
{
    retire_answers(player);
    player->ahead = ENTRY_KINDS;
    for (Entry entry; player->ahead == ENTRY_KINDS && sash_replay_read(&player->reader, &entry);) {
        sash_journal_apply(&player->input, &entry);
        if (entry.kind == ENTRY_ANSWER)
            ARRAY_PUSH(player->answers,
                       (Answer){sash_text_copy((char *)entry.texts[0].items),
                                {sash_duplicate(entry.texts[1].items, entry.texts[1].size),
                                 entry.texts[1].size}});
        if (entry.kind == ENTRY_TICK || entry.kind == ENTRY_END) {
            player->ahead = entry.kind;
            player->expected = entry.numbers[0];
        }
    }
}

/* Answers come in their order. A question that was not asked in this tick gets its last answer:
 * frames vary in number, and may ask too. */
static bool recall(void *context, const char *question, Bytes *answer)
{
    Player *player = context;
    Answer *found = NULL;
    for (int i = 0; i < player->answers.count && (!found || found->used); i++)
        if (strcmp(player->answers.items[i].question, question) == 0)
            found = &player->answers.items[i];
    found = found ? found : find_earlier(player, question);
    if (found) {
        found->used = true;
        *answer = found->answer;
    }
    return found != NULL;
}

Tape sash_player_tape(Player *player)
{
    return (Tape){player, .recall = recall};
}

bool sash_player_open(Player *player, const char *path, SashConfig *config)
{
    Entry start;
    player->path = path;
    if (!sash_platform_read(path, LIMIT_FILE_BYTES, &player->reader.file) ||
        !sash_replay_reader_open(&player->reader, path, player->reader.file) ||
        !sash_replay_read(&player->reader, &start))
        return false;
    const char *name = (char *)start.texts[0].items;
    const SashSceneVtbl *scene = *name ? sash_flags_find_scene(config, name) : config->first_scene;
    if (!scene)
        return sash_fail("%s: it starts in the scene \"%s\", which this game does not list. Play "
                         "it with the game that recorded it.",
                         path, name);
    if (start.numbers[2] != (uint32_t)config->tick_rate)
        return sash_fail(
            "%s: it was recorded at %u ticks a second, and this game has %d. Record it again.",
            path, (unsigned)start.numbers[2], config->tick_rate);
    config->first_scene = scene;
    config->seed = (uint64_t)start.numbers[0] << 32 | start.numbers[1];
    read_ahead(player);
    return true;
}

void sash_player_feed(Player *player, Core *core)
{
    if (!player->path)
        return;
    core->input.live = player->input;
    read_ahead(player);
}

void sash_player_check(Player *player, Core *core)
{
    unsigned long long tick = core->clock.ticks;
    bool quits_early = core->quitting && player->ahead == ENTRY_TICK;
    if (!player->path)
        return;
    bool goes_on =
        !core->quitting && player->ahead == ENTRY_END && recall(player, "quit", &(Bytes){0});
    if (player->ahead == ENTRY_KINDS) {
        sash_fail("%s: the recording was cut short, as by a crash. It has been played up to there: "
                  "%llu ticks.",
                  player->path, tick);
    } else if (player->expected != sash_core_fingerprint(core) || quits_early || goes_on) {
        player->diverged = true;
        sash_fail(
            "%s: the replay diverges at tick %llu: the game %s. To look, add --pause-at %llu.",
            player->path, tick,
            quits_early ? "quits, and the recording goes on"
            : goes_on   ? "goes on, and in the recording it quit"
                        : "is not as it was recorded",
            tick);
    }
}

bool sash_player_has_more(const Player *player)
{
    return !player->path || (player->ahead == ENTRY_TICK && !player->diverged);
}

void sash_player_close(Player *player)
{
    retire_answers(player);
    for (int i = 0; i < player->earlier.count; i++)
        free_answer(&player->earlier.items[i]);
    ARRAY_FREE(player->earlier);
    ARRAY_FREE(player->answers);
    sash_free(player->reader.file.items);
    sash_replay_reader_close(&player->reader);
}
