/* Nettle works in the memory that it is given, so a run may end in the middle of any of its calls. */
#include "loop/core/binding.h"
#include "loop/core/watchdog.h"
#include "loop/node/work/work.h"

#include <nettle/hkdf.h>
#include <nettle/hmac.h>
#include <nettle/pbkdf2.h>
#include <nettle/sha3.h>
#include <sodium.h>
#include <string.h>

enum { SCRYPT_BLOCK_SIZE = 128 };

typedef union {
    struct sha512_ctx sha2;
    struct sha3_224_ctx sha3;
} HashState;

/* A hash, or an HMAC if it is keyed. */
typedef struct {
    const struct nettle_hash *hash;
    bool is_keyed;
    HashState state, inner, outer;
} Digest;

static JSClassID digest_class;

static void finalize(JSRuntime *runtime, JSValueConst object)
{
    arena_free(JS_GetOpaque(object, digest_class));
}

static JSValue wrap(JSContext *ctx, const Digest *digest)
{
    JSValue object = JS_NewObjectClass(ctx, digest_class);
    JS_SetOpaque(object, arena_copy((const char *)digest, sizeof *digest));
    return object;
}

static void absorb(void *opaque, size_t size, const uint8_t *data)
{
    Digest *digest = opaque;
    digest->hash->update(&digest->state, size, data);
}

static void squeeze(void *opaque, size_t size, uint8_t *result)
{
    Digest *digest = opaque;
    if (digest->is_keyed)
        hmac_digest(&digest->outer, &digest->inner, &digest->state, digest->hash, size, result);
    else
        digest->hash->digest(&digest->state, size, result);
}

static JSValue start(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const char *name = JS_ToCString(ctx, argv[0]);
    Digest digest = {.hash = name ? nettle_lookup_hash(name) : NULL, .is_keyed = !JS_IsUndefined(argv[1])};
    JS_FreeCString(ctx, name);
    Region key = {0};
    if (!digest.hash || digest.hash->context_size > sizeof(HashState))
        return JS_ThrowTypeError(ctx, "unknown hash");
    if (!digest.is_keyed)
        digest.hash->init(&digest.state);
    else if (regions_of(ctx, argv + 1, &key, 1))
        hmac_set_key(&digest.outer, &digest.inner, &digest.state, digest.hash, key.size, key.data);
    else
        return JS_EXCEPTION;
    return wrap(ctx, &digest);
}

static JSValue copy(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    const Digest *digest = JS_GetOpaque2(ctx, argv[0], digest_class);
    return digest ? wrap(ctx, digest) : JS_EXCEPTION;
}

static JSValue update(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Digest *digest = JS_GetOpaque2(ctx, argv[0], digest_class);
    Region data;
    if (!digest || !regions_of(ctx, argv + 1, &data, 1))
        return JS_EXCEPTION;
    absorb(digest, data.size, data.data);
    return JS_UNDEFINED;
}

static JSValue finish(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Digest *digest = JS_GetOpaque2(ctx, argv[0], digest_class);
    if (!digest)
        return JS_EXCEPTION;
    uint8_t result[SHA512_DIGEST_SIZE];
    squeeze(digest, digest->hash->digest_size, result);
    return JS_NewArrayBufferCopy(ctx, result, digest->hash->digest_size);
}

/* PBKDF2, or with no rounds the second step of HKDF. */
static JSValue derive(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    Digest *mac = JS_GetOpaque2(ctx, argv[0], digest_class);
    int32_t rounds = 0;
    Region regions[2];
    if (!mac || JS_ToInt32(ctx, &rounds, argv[3]) || !regions_of(ctx, argv + 1, regions, COUNT_OF(regions)))
        return JS_EXCEPTION;
    Region salt = regions[0];
    Region key = regions[1];
    size_t size = mac->hash->digest_size;
    if (rounds)
        pbkdf2(mac, absorb, squeeze, size, (unsigned)rounds, salt.size, salt.data, key.size, key.data);
    else
        hkdf_expand(mac, absorb, squeeze, size, salt.size, salt.data, key.size, key.data);
    return JS_UNDEFINED;
}

static JSValue scrypt(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    int32_t costs[3];
    Region regions[3];
    if (!integers_of(ctx, argv + 3, costs, COUNT_OF(costs)) ||
        !regions_of(ctx, argv, regions, COUNT_OF(regions)))
        return JS_EXCEPTION;
    uint32_t n = (uint32_t)costs[0];
    uint32_t r = (uint32_t)costs[1];
    uint32_t p = (uint32_t)costs[2];
    /* libsodium maps its own memory: the run must have room for as much, and must not end while it is held.
     */
    arena_free(arena_alloc((size_t)SCRYPT_BLOCK_SIZE * r * ((size_t)n + p)));
    watchdog_hold(true);
    int failed =
        crypto_pwhash_scryptsalsa208sha256_ll(regions[0].data, regions[0].size, regions[1].data,
                                              regions[1].size, n, r, p, regions[2].data, regions[2].size);
    watchdog_hold(false);
    return failed ? JS_ThrowOutOfMemory(ctx) : JS_UNDEFINED;
}

static JSValue fill_random(JSContext *ctx, JSValueConst this_value, int argc, JSValueConst *argv)
{
    int32_t draw = 0;
    Region target;
    if (JS_ToInt32(ctx, &draw, argv[1]) || !regions_of(ctx, argv, &target, 1))
        return JS_EXCEPTION;
    uint8_t seed[randombytes_SEEDBYTES] = {0};
    memcpy(seed, &draw, sizeof draw);
    randombytes_buf_deterministic(target.data, target.size, seed);
    return JS_UNDEFINED;
}

void crypto_fill_module(Run *run, JSValueConst exports)
{
    static const JSClassDef CLASS = {"Digest", .finalizer = finalize};
    static const JSCFunctionListEntry FUNCTIONS[] = {
        JS_CFUNC_DEF("start", 2, start),
        JS_CFUNC_DEF("copy", 1, copy),
        JS_CFUNC_DEF("update", 2, update),
        JS_CFUNC_DEF("finish", 1, finish),
        JS_CFUNC_DEF("derive", 4, derive),
        JS_CFUNC_DEF("scrypt", 6, scrypt),
        JS_CFUNC_DEF("fillRandom", 2, fill_random),
    };
    binding_define_class(run, &digest_class, &CLASS);
    binding_add(run->ctx, exports, FUNCTIONS);
}
