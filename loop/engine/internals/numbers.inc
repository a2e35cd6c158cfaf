/* Comparing a BigInt with a Number. */

/* The engine compares the magnitudes of two negative numbers as if they were positive. */
static int hooked_js_bigint_float64_cmp(JSContext *ctx, const JSBigInt *a, double b)
{
    JSBigInt *magnitude = js_bigint_sign(a) && b < 0 ? js_bigint_neg(ctx, a) : NULL;
    if (!magnitude)
        return (js_bigint_float64_cmp)(ctx, a, b);
    int order = (js_bigint_float64_cmp)(ctx, magnitude, -b);
    js_free(ctx, magnitude);
    return -order;
}
