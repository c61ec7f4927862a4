/* The hardest baseline of bench_selfplay.py: halving over arrays of bytes, with no branches.
 *
 * Usage: bench_halving SIZE GAMES, where SIZE is 127 at most. Build it with -O3 -march=native.
 * gcc 12 turns the loop that plays a turn into vector instructions only where there is AVX-512.
 * As in self-play, every game draws an exactly uniform secret and is played guess by guess.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 4096 };

static uint64_t splitmix64(uint64_t step) {
    uint64_t mixed = step * 0x9e3779b97f4a7c15u;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9u;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebu;
    return mixed ^ (mixed >> 31);
}

int main(int count, char **arguments) {
    if (count != 3) {
        fprintf(stderr, "usage: %s SIZE GAMES\n", arguments[0]);
        return 2;
    }
    const uint16_t size = atoi(arguments[1]), spare = 65536 % size;
    const int64_t games = atoll(arguments[2]);
    uint64_t step = 0, raw[BATCH / 4];
    uint16_t words[BATCH];
    uint8_t secret[BATCH], low[BATCH], high[BATCH], playing[BATCH];
    int64_t played = 0, guesses = 0;

    while (played < games) {
        for (int i = 0; i < BATCH / 4; i++) raw[i] = splitmix64(step + i);
        step += BATCH / 4;
        memcpy(words, raw, sizeof words);
        uint16_t left = 0;
        for (int i = 0; i < BATCH; i++) {
            secret[i] = 1 + (((uint32_t)words[i] * size) >> 16);
            /* The few words that would make the secrets uneven start no game. */
            playing[i] = (uint16_t)(words[i] * size) >= spare;
            left += playing[i];
            low[i] = 1;
            high[i] = size;
        }
        played += left;
        while (left) {
            guesses += left;
            left = 0;
            for (int i = 0; i < BATCH; i++) {
                uint8_t guess = (uint8_t)(low[i] + high[i]) >> 1;
                low[i] = guess < secret[i] ? guess + 1 : low[i];
                high[i] = guess > secret[i] ? guess - 1 : high[i];
                playing[i] &= guess != secret[i];
                left += playing[i];
            }
        }
    }
    printf("{\"mean_guesses\": %f}\n", (double)guesses / played);
    return 0;
}
