# Builds build/fuzz/TARGET, from the project's root and after the release build. tests/fuzz/run calls it.

parsers := $(wildcard api/*.c api/check/*.c loop/browser/dom/selector*.c loop/core/arena_*.c) \
    loop/buffer.c loop/explore/token.c loop/models/model.c loop/browser/dom/words.c \
    $(addprefix server/,channel.c cors.c frame.c hosts.c seat.c token.c)
objects := $(patsubst %.c,build/fuzz/objects/%.o,$(parsers) $(addprefix tests/fuzz/,target.c echo.c headers.c))
release := $(addprefix build/lib,server.a loop.a engine.a quickjs_support.a)
libraries := $(shell pkg-config --libs libevent_core gumbo nettle jansson libsodium zlib libmicrohttpd)

# GCC's macro, which Clang lacks, selects the arena whose blocks ASan can see.
flags := -std=gnu17 -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -D__SANITIZE_ADDRESS__ \
    -D_GNU_SOURCE '-DTICKD_VERSION="fuzz"' -I . -isystem "$(or $(QUICKJS_SOURCE_DIR),build/quickjs)"

wrapped := loop_run loop_explore warnx
build/fuzz/selector: wrapped += run_unsupported collection_fixed
build/fuzz/query: wrapped += MHD_lookup_connection_value

build/fuzz/%: build/fuzz/objects/tests/fuzz/%.o build/fuzz/parsers.a $(release)
	clang $(flags) $(wrapped:%=-Wl,--wrap=%) -Wl,--start-group $^ -Wl,--end-group $(libraries) $(LDFLAGS) -o $@

build/fuzz/parsers.a: $(objects)
	rm -f $@
	ar rcs $@ $^

build/fuzz/objects/%.o: %.c tests/fuzz/targets.mk
	mkdir -p $(@D)
	clang $(flags) -MMD -MP -c $< -o $@

.SECONDARY:
-include $(wildcard $(objects:.o=.d) build/fuzz/objects/tests/fuzz/*.d)
