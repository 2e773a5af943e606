# make                  build build/underbrood; installs nothing
# make run              build it and play (ARGS="..." passes arguments)
# make test             build and run the tests (ONLY=grid runs those whose path holds "grid")
# make test-asan        the tests under AddressSanitizer and UndefinedBehaviorSanitizer
# make test-tsan        the tests that use threads under ThreadSanitizer
# make test-compilers   check that gcc's and clang's builds play the same games
# make lint             formatting, clang-tidy, shellcheck, warnings, layering and purity
# make format           reformat the C files
# make fuzz             run each fuzzer for FUZZ_SECONDS (ONLY=save picks by name)
# make tools            build the programs in tools/
# make bench            the benchmarks (MAPS=folder of .map files, ONLY="field path" picks by name)
# make check-maps MAPS=folder   hold findpath against Moving AI scenarios
# make install          install under PREFIX (/usr/local), inside DESTDIR; `uninstall` undoes it
# make dist, make deb   a source tarball and a Debian package, in the build folder
# make test-packages    build, install and run from both of those
# make reference        write docs/fields.md again, from the field tables
# make fixtures         write the fixtures of a format that is not yet released
# make picture          take the README's picture again
#
# `run`, `deb`, `bench` and the `test` targets install missing Debian packages, unless NO_INSTALL=1.
# CC, CPPFLAGS, CFLAGS and LDFLAGS are honoured. BUILD names the build folder; V=1 shows commands.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
JOBS ?= $(shell nproc 2>/dev/null || echo 2)
# Many tests spend their time waiting on a terminal or a worker.
TEST_JOBS ?= $(shell expr 2 \* $(JOBS))
TEST_SECONDS ?= 300
FUZZ_SECONDS ?= 600
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
DOCDIR ?= $(PREFIX)/share/doc/underbrood
VERSION := $(shell sed -n 's/.*UNDERBROOD_VERSION "\(.*\)"/\1/p' src/base/version.h)

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wcast-qual -Wundef -Wvla -Wwrite-strings \
	-Wno-missing-field-initializers
ASAN := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
GAME_LIBRARIES := ncursesw yaml-0.1 zlib
TEST_LIBRARIES := cmocka vterm
library_cflags = $(filter-out -D_XOPEN_SOURCE%,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))
library_libs = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null)

# VARIANT holds the flags that a sanitizer's or a linter's own build folder adds.
BASE_FLAGS := -std=c17 -D_XOPEN_SOURCE=700 -Isrc -pthread $(call library_cflags,$(GAME_LIBRARIES))
TEST_FLAGS := -Itests $(call library_cflags,$(TEST_LIBRARIES))
COMPILE := $(CC) $(BASE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(VARIANT) -MMD -MP
LINK := $(CC) -pthread $(CFLAGS) $(VARIANT) $(LDFLAGS)
GAME_LIBS := $(call library_libs,$(GAME_LIBRARIES)) $(LDLIBS)
TEST_LIBS := $(call library_libs,$(TEST_LIBRARIES))

objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
DATA := $(sort $(wildcard data/*.yaml))
SOURCES := $(sort $(wildcard src/*/*.c))
PURE_SOURCES := $(wildcard src/mind/*.c) src/grid/search.c src/grid/descent.c src/grid/sight.c src/grid/path.c \
	src/base/rng.c
C_FILES := $(sort $(wildcard src/*/*.[ch] tests/*/*.[ch] tools/*.[ch] tools/bench/*.[ch]))
OBJECTS := $(call objects_of,$(filter-out src/app/main.c,$(SOURCES))) $(BUILD)/obj/data.o
LIBRARY := $(BUILD)/libunderbrood.a
GAME := $(BUILD)/underbrood
MAN_PAGE := $(BUILD)/underbrood.6
DOCS := README.md $(sort $(wildcard docs/*.md docs/*.svg docs/examples/*))
TOOLS := $(patsubst tools/%.c,$(BUILD)/%,$(wildcard tools/*.c))
BENCH := $(BUILD)/bench
BENCH_SOURCES := $(wildcard tools/bench/*.c)
TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/*/test_*.c)))
chosen = $(strip $(foreach path,$(1),\
	$(if $(findstring $(or $(ONLY),/),$(path:$(BUILD)/%=%)),$(path))))
CHOSEN_TESTS := $(call chosen,$(filter-out $(EXCEPT:%=$(BUILD)/tests/%),$(TESTS)))
SUPPORT := $(call objects_of,$(wildcard tests/support/*.c))
FUZZERS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/fuzz/fuzz_*.c)))
CHOSEN_FUZZERS := $(call chosen,$(FUZZERS))
TIDIED := $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

ifeq ($(V),1)
show :=
else
show = @printf '  %-5s %s\n' $(1) $(2);
endif
quoted = '$(subst ','\'',$(1))'
# Rewrites the target only when the text changes, so that what depends on it is remade only then.
record = @mkdir -p $(@D); printf '%s\n' $(call quoted,$(1)) >$@.new; \
	if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
PACKAGES := CC=$(call quoted,$(CC)) PKG_CONFIG=$(call quoted,$(PKG_CONFIG)) sh tools/packages.sh
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
MAKEFLAGS += --no-print-directory

.PHONY: all run tools clean format lint fuzz bench check-maps always
.PHONY: test test-asan test-tsan test-compilers
.PHONY: install uninstall dist deb test-packages reference fixtures picture
.PHONY: built-tests built-objects built-fuzzers
.PHONY: lint-format lint-shell lint-layers lint-purity lint-gcc lint-clang lint-tidy pure-objects
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(GAME)
	@:

tools: $(TOOLS)
	@:

clean:
	rm -rf $(BUILD)

# A second make builds, because this one asked pkg-config before the packages were there.
run:
	@$(PACKAGES) install game
	@$(MAKE) $(PARALLEL) all
	@$(GAME) $(ARGS)

# ---- Tests

test:
	@$(PACKAGES) install game test
	@$(MAKE) $(PARALLEL) built-tests
	@UNDERBROOD_BINARY=$(abspath $(GAME)) $(TEST_PREFIX) \
		sh tools/run-tests.sh $(TEST_JOBS) $(TEST_SECONDS) $(CHOSEN_TESTS)

built-tests: $(CHOSEN_TESTS) $(GAME) $(TOOLS)
	@:

# Older sanitizers cannot start under wide address randomisation; some containers forbid setarch.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)

# A finding exits with 99, since tests of refused input expect the game's own status of 1.
test-asan:
	@ASAN_OPTIONS="exitcode=99:$$ASAN_OPTIONS" \
		UBSAN_OPTIONS="exitcode=99:print_stacktrace=1:$$UBSAN_OPTIONS" \
		$(MAKE) test BUILD=$(BUILD)/asan VARIANT='-O1 -g1 $(ASAN)' TEST_PREFIX='$(FIXED_ADDRESSES)'

# These think on the calling thread, so they have no race to find, and would take minutes.
UNTHREADED := bot/% mapgen/% mind/% rules/% ui/test_monkey

test-tsan:
	@TSAN_OPTIONS="exitcode=99:halt_on_error=1:$$TSAN_OPTIONS" \
		$(MAKE) test BUILD=$(BUILD)/tsan VARIANT='-O1 -g1 -fsanitize=thread' \
		EXCEPT='$(UNTHREADED)' TEST_PREFIX='$(FIXED_ADDRESSES)'

# Lint builds in the same folders, so whichever runs second has little to compile.
with_compiler = BUILD=$(BUILD)/$(1) CC=$(1) CFLAGS=-O2 VARIANT=-Werror

test-compilers:
	@$(PACKAGES) install game compilers
	@$(MAKE) $(PARALLEL) $(call with_compiler,gcc) all
	@$(MAKE) $(PARALLEL) $(call with_compiler,clang) all
	@sh tools/cross-check.sh $(BUILD)/gcc/underbrood $(BUILD)/clang/underbrood

check-maps:
	$(if $(MAPS),,$(error name the folder of .map and .scen files: make check-maps MAPS=folder))
	@$(MAKE) $(PARALLEL) tools
	@sh tools/check-maps.sh $(BUILD) "$(MAPS)"

bench:
	@$(PACKAGES) install game test bench
	@$(MAKE) $(PARALLEL) $(BENCH) $(GAME)
	@$(BENCH) --game $(GAME) $(if $(MAPS),--maps "$(MAPS)") $(ARGS) $(ONLY)

fuzz:
	@$(PACKAGES) check game fuzz
	@$(MAKE) $(PARALLEL) tools
	@$(MAKE) $(PARALLEL) built-fuzzers BUILD=$(BUILD)/fuzz CC=clang \
		VARIANT='-O1 -fsanitize=fuzzer-no-link $(ASAN)'
	@$(FIXED_ADDRESSES) sh tools/run-fuzzers.sh $(BUILD) $(FUZZ_SECONDS) \
		$(CHOSEN_FUZZERS:$(BUILD)/%=$(BUILD)/fuzz/%)

built-fuzzers: $(CHOSEN_FUZZERS)
	@:

# ---- Packages

install: $(GAME) $(MAN_PAGE)
	$(call show,COPY,"$(DESTDIR)$(BINDIR)/underbrood") \
		install -D -m 755 $(GAME) "$(DESTDIR)$(BINDIR)/underbrood"
	$(call show,COPY,"$(DESTDIR)$(MANDIR)/man6/underbrood.6") \
		install -D -m 644 $(MAN_PAGE) "$(DESTDIR)$(MANDIR)/man6/underbrood.6"
	$(call show,COPY,"$(DESTDIR)$(DOCDIR)") \
		for doc in $(DOCS); do install -D -m 644 $$doc "$(DESTDIR)$(DOCDIR)/$$doc" || exit; done

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/underbrood" "$(DESTDIR)$(MANDIR)/man6/underbrood.6"
	@for doc in $(DOCS); do rm -f "$(DESTDIR)$(DOCDIR)/$$doc"; done
	@[ ! -d "$(DESTDIR)$(DOCDIR)" ] || find "$(DESTDIR)$(DOCDIR)" -type d -empty -delete

dist:
	@mkdir -p $(BUILD)
	$(call show,TAR,$(BUILD)/underbrood-$(VERSION).tar.gz) \
		tar -czf $(BUILD)/underbrood-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
		--numeric-owner --transform 's,^,underbrood-$(VERSION)/,' \
		.ci .clang-format .clang-tidy .gitignore Makefile README.md data docs src tests tools

deb:
	@$(PACKAGES) install game deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) $(PARALLEL) install PREFIX=/usr DESTDIR=$(BUILD)/deb/tree
	@sh tools/make-deb.sh $(BUILD)/deb $(VERSION) $(BUILD)

test-packages: dist
	@$(PACKAGES) install game deb manual
	@MAKE='$(MAKE)' sh tools/check-packages.sh $(BUILD)/underbrood-$(VERSION).tar.gz

# ---- Files that the program makes

$(MAN_PAGE): docs/underbrood.6.in tools/man-page.sh $(GAME)
	$(call show,MAN,$@) sh tools/man-page.sh $(GAME) $< >$@

reference: $(GAME)
	$(call show,DOC,docs/fields.md) $(GAME) catalog --no-mods --fields >docs/fields.md

fixtures: $(BUILD)/fixtures
	$(call show,KEEP,tests/fixtures) $(BUILD)/fixtures tests/fixtures docs/examples/scholars.yaml

picture: $(GAME)
	@$(PACKAGES) check picture
	$(call show,SHOT,docs/picture.svg) sh tools/picture.sh $(GAME) docs/picture.svg

# ---- Lint

format:
	$(call show,FMT,'C files') clang-format -i $(C_FILES)

lint:
	@$(PACKAGES) check game test compilers lint bench
	@$(MAKE) $(PARALLEL) --keep-going lint-format lint-shell lint-layers lint-purity \
		lint-gcc lint-clang lint-tidy
	@echo 'lint found nothing'

lint-format:
	$(call show,LINT,formatting) clang-format --dry-run --Werror $(C_FILES)

lint-shell:
	$(call show,LINT,scripts) shellcheck .ci/run $(wildcard tools/*.sh tests/*/*.sh)

lint-layers:
	$(call show,LINT,layers) sh tools/check-layers.sh src

# Unoptimised, so that no call or variable in the source is hidden by being optimised away.
lint-purity:
	@$(MAKE) pure-objects BUILD=$(BUILD)/pure CC=gcc CFLAGS='-O0 -fno-stack-protector'
	$(call show,LINT,purity) sh tools/check-purity.sh $(PURE_SOURCES:%.c=$(BUILD)/pure/obj/%.o)

pure-objects: $(call objects_of,$(PURE_SOURCES))
	@:

lint-gcc lint-clang: lint-%:
	@$(MAKE) $(call with_compiler,$*) built-objects

built-objects: $(call objects_of,$(SOURCES) $(wildcard tools/*.c) $(BENCH_SOURCES))
	@:

lint-tidy: $(TIDIED)

# A stamp for each clean file, so that the next run looks only at what has changed.
$(TIDIED): $(BUILD)/tidy/%.ok: %.c .clang-tidy
	@mkdir -p $(@D)
	@$(CC) $(BASE_FLAGS) $(TEST_FLAGS) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	$(call show,TIDY,$<) clang-tidy --quiet $< -- $(BASE_FLAGS) $(TEST_FLAGS) $(WARNINGS) \
		>$@.log 2>&1 || { grep -v ' generated\.$$' $@.log; exit 1; }
	@mv $@.log $@

# ---- Building

$(BUILD)/flags: always
	@$(PACKAGES) check game
	$(call record,$(COMPILE) $(LINK) $(GAME_LIBS))

# Lets a file that was removed be noticed.
$(BUILD)/members: always
	$(call record,$(SOURCES) $(DATA))

# Tests compile three times as fast unoptimised, and spend their time in the library.
$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call show,CC,$@) $(COMPILE) $(if $(filter tests/%,$<),$(TEST_FLAGS) -O0) -c $< -o $@

$(BUILD)/data.c: tools/embed.sh $(DATA) $(BUILD)/members
	$(call show,EMBED,$@) sh tools/embed.sh $(DATA) >$@

$(BUILD)/obj/data.o: $(BUILD)/data.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call show,CC,$@) $(COMPILE) -c $< -o $@

# Appended, not replaced: objects from different folders may share a name.
$(LIBRARY): $(OBJECTS) $(BUILD)/members
	@rm -f $@
	$(call show,AR,$@) $(AR) qcs $@ $(OBJECTS)

$(GAME): $(BUILD)/obj/src/app/main.o $(LIBRARY)
	$(call show,LINK,$@) $(LINK) $^ $(GAME_LIBS) -o $@

$(TOOLS): $(BUILD)/%: $(BUILD)/obj/tools/%.o $(LIBRARY)
	$(call show,LINK,$@) $(LINK) $^ $(GAME_LIBS) -o $@

$(BENCH): $(call objects_of,$(BENCH_SOURCES)) $(LIBRARY)
	$(call show,LINK,$@) $(LINK) $^ $(GAME_LIBS) $(call library_libs,vterm libtcod ck) -lm -o $@

$(TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	$(call show,LINK,$@) $(LINK) $^ $(GAME_LIBS) $(TEST_LIBS) -o $@

$(FUZZERS): $(BUILD)/%: $(BUILD)/obj/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(call show,LINK,$@) $(LINK) -fsanitize=fuzzer $^ $(GAME_LIBS) -o $@

-include $(wildcard $(BUILD)/obj/*.d $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(TIDIED:.ok=.d))
