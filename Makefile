# make                  build build/underbrood and its man page; installs nothing
# make run              build it and play (ARGS="..." passes arguments)
# make test             build and run the tests (ONLY=grid runs those whose path holds "grid")
# make check            the same, but never installs a package
# make test-asan        the tests under AddressSanitizer and UndefinedBehaviorSanitizer
# make test-tsan        the tests that use threads under ThreadSanitizer
# make test-stress      check that `underbrood stress` passes, and fails with each of seven faults
# make test-compilers   check that gcc's and clang's builds play the same games
# make test-docs        run the commands that the README, docs/ and the man page show
# make lint             formatting, clang-tidy, shellcheck, warnings and the project's own rules
# make format           reformat the C files
# make fuzz             run each fuzzer for FUZZ_SECONDS (ONLY=save picks by name)
# make tools            build the programs in tools/
# make bench            the benchmarks (MAPS=folder of .map files, ONLY="field path" picks by name,
#                       BASELINE=another build of the game to compare with)
# make check-maps MAPS=folder   hold findpath against Moving AI scenarios
# make install          install under prefix (/usr/local), inside DESTDIR; `uninstall` undoes it
# make install-strip    the same, without symbols; `installcheck` tries what was installed
# make dist, make deb   a source tarball and a Debian package, in the build folder
# make test-packages    build, install and run from both of those, as packagers do
# make clean            remove the build folder; so does `distclean`
# make reference        write docs/fields.md again, from the field tables
# make fixtures         write the fixtures of a format that is not yet released
# make recordings       write the recordings that pin a new RULES_VERSION
# make picture          draw the README's animation and the editor's picture again
#
# `run`, `deb`, `bench` and the `test` targets install missing Debian packages, unless NO_INSTALL=1.
# CC, AR, PKG_CONFIG, CPPFLAGS, CFLAGS, LDFLAGS and LDLIBS are honoured. BUILD names the build
# folder; V=1 shows commands.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
JOBS ?= $(shell nproc 2>/dev/null || echo 2)
# Many tests spend their time waiting on a terminal or a worker.
TEST_JOBS ?= $(shell expr 2 \* $(JOBS))
# After this a test program counts as hung. The slowest take several minutes under TSan.
TEST_SECONDS ?= 1500
FUZZ_SECONDS ?= 600

# GNU's lower-case names decide where files go. Each defaults to its upper-case twin, if it has one.
PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
datarootdir = $(prefix)/share
BINDIR ?= $(exec_prefix)/bin
MANDIR ?= $(datarootdir)/man
DOCDIR ?= $(datarootdir)/doc/underbrood
bindir = $(BINDIR)
mandir = $(MANDIR)
man6dir = $(mandir)/man6
docdir = $(DOCDIR)
INSTALL ?= install
INSTALL_PROGRAM ?= $(INSTALL) -m 755
INSTALL_SCRIPT ?= $(INSTALL) -m 755
INSTALL_DATA ?= $(INSTALL) -m 644
STRIP ?= strip

# `clean` removes BUILD whole, and make splits names at blanks.
ifneq ($(words $(BUILD)),1)
$(error BUILD must name one folder, with no blank in its path)
endif
ifneq ($(findstring :$(subst //,/,$(abspath $(BUILD))/),:$(CURDIR)/),)
$(error BUILD must not be a folder that holds the source)
endif

VERSION := $(shell sed -n 's/.*UNDERBROOD_VERSION "\(.*\)"/\1/p' src/base/version.h)

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wcast-qual -Wundef -Wvla -Wwrite-strings \
	-Wno-missing-field-initializers
ASAN := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
GAME_LIBRARIES := ncursesw yaml-0.1 zlib
TEST_LIBRARIES := cmocka vterm
library_cflags = $(filter-out -D_XOPEN_SOURCE%,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))
STATIC := $(if $(filter -static -static-pie,$(LDFLAGS)),--static)
library_libs = $(shell $(PKG_CONFIG) $(STATIC) --libs $(1) 2>/dev/null)
GAME_CFLAGS := $(call library_cflags,$(GAME_LIBRARIES))
GAME_LIBS := $(call library_libs,$(GAME_LIBRARIES)) $(LDLIBS)
TEST_FLAGS := -Itests $(call library_cflags,$(TEST_LIBRARIES))
TEST_LIBS := $(call library_libs,$(TEST_LIBRARIES)) -lm

# A build records these variables in $(BUILD)/settings. Installing and `check` read them back, so
# that they take the game as it was built, even after sudo has dropped the environment.
SETTINGS := CC CPPFLAGS CFLAGS LDFLAGS VARIANT GAME_CFLAGS GAME_LIBS
INSTALL_GOALS := install install-strip installdirs installcheck uninstall
AS_BUILT := $(if $(filter-out $(INSTALL_GOALS) check,$(or $(MAKECMDGOALS),all)),,1)
ifneq ($(and $(AS_BUILT),$(wildcard $(BUILD)/settings)),)
$(foreach name,$(SETTINGS),$(eval $(name) := $$(shell sed -n 's/^$(name)=//p' $(BUILD)/settings)))
endif

# With DEBIAN=1, Debian's own flags come before the user's.
debian_flags = $(if $(filter 1,$(DEBIAN)),$(shell \
	DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get $(1)))
# File offsets and times have 64 bits on 32-bit systems too.
FEATURES := -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64
BASE_FLAGS := -std=c17 $(FEATURES) -Isrc -pthread $(GAME_CFLAGS)
# VARIANT holds the flags that a sanitizer's or a linter's own build folder adds.
ALL_CFLAGS := $(call debian_flags,CFLAGS) $(CFLAGS) $(VARIANT)
COMPILE := $(CC) $(BASE_FLAGS) $(WARNINGS) $(call debian_flags,CPPFLAGS) $(CPPFLAGS) $(ALL_CFLAGS) \
	-MMD -MP
LINK := $(CC) -pthread $(ALL_CFLAGS) $(call debian_flags,LDFLAGS) $(LDFLAGS)

objects_of = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
DATA := $(sort $(wildcard data/*.yaml))
TOPICS := $(sort $(wildcard data/manual/*.txt))
SOURCES := $(sort $(wildcard src/*/*.c))
PURE_SOURCES := $(wildcard src/mind/*.c src/grid/search*.c) src/grid/sight.c \
	src/grid/fov.c src/grid/path.c src/base/rng.c src/trace/ring.c
C_FILES := $(sort $(wildcard src/*/*.[ch] tests/*/*.[ch] tools/*.[ch] tools/bench/*.[ch]))
OBJECTS := $(call objects_of,$(filter-out src/app/main.c,$(SOURCES))) \
	$(BUILD)/obj/data.o $(BUILD)/obj/precompiled.o
LIBRARY := $(BUILD)/libunderbrood.a
GAME := $(BUILD)/underbrood
MAN_PAGE := $(BUILD)/underbrood.6
# The man page is made from this program's --help. A cross build names one that can run here.
MAN_FROM = $(GAME)
# This turns data/ into tables that the game loads without parsing. A cross build runs the one that
# was built beside MAN_FROM.
PRECOMPILE := $(BUILD)/precompile
PRECOMPILE_FROM = $(shell dirname $(call quoted,$(MAN_FROM)))/precompile
PRECOMPILE_SOURCES := tools/precompile.c src/store/records.c src/store/sources.c \
	$(filter-out src/catalog/built_in.c,$(filter src/base/% src/schema/% src/catalog/%,$(SOURCES)))
PAGES := $(sort $(wildcard docs/*.md docs/*.svg))
EXAMPLE_SCRIPTS := $(wildcard docs/examples/*.py docs/examples/*.sh)
EXAMPLES := $(filter-out $(EXAMPLE_SCRIPTS) %~,$(wildcard docs/examples/*.*))
TARBALL := $(BUILD)/underbrood-$(VERSION).tar.gz
TOOLS := $(filter-out $(PRECOMPILE),$(patsubst tools/%.c,$(BUILD)/%,$(wildcard tools/*.c)))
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
# Usage: FILE: $(call unless_holds,FILE,TEXT). FILE is remade only if it holds other words than TEXT.
differ = $(subst x$(1),,x$(2))$(subst x$(2),,x$(1))
unless_holds = $(if $(call differ,$(strip $(shell cat $(1) 2>/dev/null)),$(strip $(2))),always)
PACKAGES := CC=$(call quoted,$(CC)) PKG_CONFIG=$(call quoted,$(PKG_CONFIG)) sh tools/packages.sh
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
MAKEFLAGS += --no-print-directory

.PHONY: all run tools format lint fuzz bench check-maps always
.PHONY: clean mostlyclean distclean maintainer-clean
.PHONY: check test test-asan test-tsan test-stress test-compilers test-docs
.PHONY: $(INSTALL_GOALS) dist deb distcheck test-packages reference fixtures recordings picture
.PHONY: built-tests built-objects built-fuzzers
.PHONY: lint-format lint-shell lint-layers lint-portable lint-purity lint-prefixes
.PHONY: lint-gcc lint-clang lint-tidy
.PHONY: pure-objects
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(GAME) $(MAN_PAGE)
	@:

tools: $(TOOLS)
	@:

clean mostlyclean distclean maintainer-clean:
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
	@UNDERBROOD_BINARY=$(call quoted,$(abspath $(GAME))) $(TEST_PREFIX) \
		sh tools/run-tests.sh $(TEST_JOBS) $(TEST_SECONDS) $(CHOSEN_TESTS)

check:
	@NO_INSTALL=1 $(MAKE) test AS_BUILT=$(AS_BUILT)

# The man page is included so that `sudo make install` has nothing left to make.
built-tests: $(CHOSEN_TESTS) $(GAME) $(TOOLS) $(if $(VARIANT),,$(MAN_PAGE))
	@:

# Older sanitizers cannot start under wide address randomisation; some containers forbid setarch.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)

# A finding exits with 99, since tests of refused input expect the game's own status of 1.
test-asan:
	@ASAN_OPTIONS="exitcode=99:$$ASAN_OPTIONS" \
		UBSAN_OPTIONS="exitcode=99:print_stacktrace=1:$$UBSAN_OPTIONS" \
		$(MAKE) test BUILD=$(BUILD)/asan VARIANT='-O1 -g1 $(ASAN)' TEST_PREFIX='$(FIXED_ADDRESSES)'

# These start no thread, so they have no race to find, and would take minutes. Each is linked with a
# file that fails it if it does start one.
UNTHREADED := bot/% mapgen/% mind/% rules/% player/test_predict_property ui/test_monkey
$(filter $(UNTHREADED:%=$(BUILD)/tests/%),$(TESTS)): \
	$(call objects_of,tests/unthreaded/forbid_threads.c)

test-tsan:
	@TSAN_OPTIONS="exitcode=99:halt_on_error=1:$$TSAN_OPTIONS" \
		$(MAKE) test BUILD=$(BUILD)/tsan VARIANT='-O1 -g1 -fsanitize=thread' \
		EXCEPT='$(UNTHREADED)' TEST_PREFIX='$(FIXED_ADDRESSES)'

test-stress:
	@$(PACKAGES) install game
	@$(MAKE) $(PARALLEL) $(GAME)
	@COMPILE=$(call quoted,$(COMPILE)) LINK=$(call quoted,$(LINK)) LIBS=$(call quoted,$(GAME_LIBS)) \
		sh tools/check-stress.sh $(BUILD)

# Lint builds in the same folders, so whichever runs second has little to compile.
with_compiler = BUILD=$(BUILD)/$(1) CC=$(1) CFLAGS=-O2 VARIANT=-Werror

test-compilers:
	@$(PACKAGES) install game compilers
	@$(MAKE) $(PARALLEL) $(call with_compiler,gcc) all
	@$(MAKE) $(PARALLEL) $(call with_compiler,clang) all
	@sh tools/cross-check.sh $(BUILD)/gcc/underbrood $(BUILD)/clang/underbrood

test-docs:
	@$(PACKAGES) install game manual
	@$(MAKE) $(PARALLEL) all tools
	@sh tools/check-docs.sh $(BUILD)

check-maps:
	$(if $(MAPS),,$(error name the folder of .map and .scen files: make check-maps MAPS=folder))
	@$(MAKE) $(PARALLEL) tools
	@sh tools/check-maps.sh $(BUILD) "$(MAPS)"

bench:
	@$(PACKAGES) install game test bench
	@$(MAKE) $(PARALLEL) $(BENCH) $(GAME)
	@$(BENCH) --game $(GAME) $(if $(MAPS),--maps "$(MAPS)") \
		$(if $(BASELINE),--baseline "$(BASELINE)") $(ARGS) $(ONLY)

# Tracing every comparison would take over half of the time; a dictionary gives the words instead.
fuzz:
	@$(PACKAGES) check game fuzz
	@$(MAKE) $(PARALLEL) tools
	@$(MAKE) $(PARALLEL) built-fuzzers BUILD=$(BUILD)/fuzz CC=clang \
		VARIANT='-O1 -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp $(ASAN)'
	@$(FIXED_ADDRESSES) sh tools/run-fuzzers.sh $(BUILD) $(FUZZ_SECONDS) \
		$(CHOSEN_FUZZERS:$(BUILD)/%=$(BUILD)/fuzz/%)

built-fuzzers: $(CHOSEN_FUZZERS)
	@:

# ---- Packages

# Some shells leave the ~ of prefix=~/games for make to expand.
from_home = $(if $(filter ~ ~/%,$(firstword $(1))),$(HOME)$(patsubst ~%,%,$(1)),$(1))
installed = $(call quoted,$(call from_home,$(DESTDIR))$(call from_home,$(1)))
# Usage: $(call copy,PROGRAM,FILES,FOLDER)
copy = $(call show,COPY,$(call installed,$(3))) $(1) $(2) $(call installed,$(3))

# `install -d` would change the mode of a folder that is there already.
installdirs:
	@umask 022 && mkdir -p $(call installed,$(bindir)) $(call installed,$(man6dir)) \
		$(call installed,$(docdir)/docs/examples)

install: all installdirs
	$(call copy,$(INSTALL_PROGRAM),$(GAME),$(bindir))
	$(call copy,$(INSTALL_DATA),$(MAN_PAGE),$(man6dir))
	$(call copy,$(INSTALL_DATA),README.md packaging/copyright,$(docdir))
	$(call copy,$(INSTALL_DATA),$(PAGES),$(docdir)/docs)
	$(call copy,$(INSTALL_DATA),$(EXAMPLES),$(docdir)/docs/examples)
	@$(INSTALL_SCRIPT) $(EXAMPLE_SCRIPTS) $(call installed,$(docdir)/docs/examples)

install-strip: install
	$(call show,STRIP,$(call installed,$(bindir)/underbrood)) \
		$(STRIP) $(call installed,$(bindir)/underbrood)

installcheck:
	@sh tools/check-installed.sh $(call installed,$(bindir)) $(call installed,$(man6dir)) \
		$(call installed,$(docdir))

# A folder that still holds someone else's file stays.
uninstall:
	rm -f $(call installed,$(bindir)/underbrood) $(call installed,$(man6dir)/underbrood.6)
	@for file in README.md copyright $(PAGES) $(EXAMPLES) $(EXAMPLE_SCRIPTS); do \
		rm -f $(call installed,$(docdir))/$$file || exit; done
	@for folder in /docs/examples /docs ''; do \
		rmdir $(call installed,$(docdir))$$folder 2>/dev/null || :; done

# Every file in a package has this date, so that the same source gives the same bytes.
PACKAGE_DATE = $(or $(SOURCE_DATE_EPOCH),$(shell \
	{ [ -e .git ] && git log -1 --format=%ct 2>/dev/null; } || date -r Makefile +%s))

dist:
	@mkdir -p $(BUILD)
	$(call show,TAR,$(TARBALL)) tar -cf $(TARBALL) --use-compress-program='gzip -9n' --format=ustar \
		--sort=name --mtime=@$(PACKAGE_DATE) --owner=0 --group=0 --numeric-owner \
		--mode=a=rX,a-s,u+w --exclude-backups --exclude='.*.sw?' --exclude=__pycache__ \
		--transform 's,^,underbrood-$(VERSION)/,' .ci .clang-format .clang-tidy .gitignore \
		Makefile README.md data docs packaging src tests tools

# The game goes where Debian's policy puts games, whatever folders the user has named.
# It has no debugging data, which would bring the source's path into its build ID.
deb:
	@$(PACKAGES) install game deb
	@rm -rf $(BUILD)/deb/stage
	@$(MAKE) $(PARALLEL) all install BUILD=$(BUILD)/deb DEBIAN=1 VARIANT=-g0 \
		DESTDIR=$(BUILD)/deb/stage/tree bindir=/usr/games man6dir=/usr/share/man/man6 \
		docdir=/usr/share/doc/underbrood
	@SOURCE_DATE_EPOCH=$(PACKAGE_DATE) STRIP=$(call quoted,$(STRIP)) \
		sh tools/make-deb.sh $(BUILD)/deb/stage $(VERSION) $(BUILD)

test-packages distcheck: dist
	@$(PACKAGES) install game test deb manual packaging
	@JOBS=$(JOBS) sh tools/check-packages.sh $(TARBALL) $(ONLY)

# ---- Files that the program makes

$(MAN_PAGE): docs/underbrood.6.in tools/man-page.sh $(GAME)
	$(call show,MAN,$@) sh tools/man-page.sh $(call quoted,$(MAN_FROM)) $< >$@

reference: $(GAME)
	$(call show,DOC,docs/fields.md) $(GAME) catalog --no-mods --fields >docs/fields.md

fixtures: $(BUILD)/fixtures
	$(call show,KEEP,tests/fixtures) $(BUILD)/fixtures tests/fixtures docs/examples/scholars.yaml

recordings: $(BUILD)/recordings
	$(call show,KEEP,tests/fixtures) $(BUILD)/recordings tests/fixtures

picture: $(GAME)
	@$(PACKAGES) check picture
	$(call show,SHOT,docs/picture.svg) sh tools/picture.sh $(GAME) docs/picture.svg
	$(call show,SHOT,docs/editor.svg) sh tools/editor-picture.sh $(GAME) docs/editor.svg

# ---- Lint

format:
	$(call show,FMT,'C files') clang-format -i $(C_FILES)

lint:
	@$(PACKAGES) check game test compilers lint bench
	@$(MAKE) $(PARALLEL) --keep-going lint-format lint-shell lint-layers lint-portable \
		lint-purity lint-gcc lint-clang lint-prefixes lint-tidy
	@echo 'lint found nothing'

lint-format:
	$(call show,LINT,formatting) clang-format --dry-run --Werror $(C_FILES)

lint-shell:
	$(call show,LINT,scripts) shellcheck .ci/run $(wildcard tools/*.sh tests/*/*.sh)

lint-layers:
	$(call show,LINT,layers) sh tools/check-layers.sh src

lint-portable:
	$(call show,LINT,portability) sh tools/check-portable.sh src

# Unoptimised, so that no call or variable in the source is hidden by being optimised away.
lint-purity:
	@$(MAKE) pure-objects BUILD=$(BUILD)/pure CC=gcc CFLAGS='-O0 -fno-stack-protector'
	$(call show,LINT,purity) sh tools/check-purity.sh $(PURE_SOURCES:%.c=$(BUILD)/pure/obj/%.o)

pure-objects: $(call objects_of,$(PURE_SOURCES))
	@:

lint-prefixes: lint-gcc
	$(call show,LINT,prefixes) sh tools/check-prefixes.sh $(SOURCES:%.c=$(BUILD)/gcc/obj/%.o)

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

$(BUILD)/settings: Makefile \
		$(call unless_holds,$(BUILD)/settings,$(foreach name,$(SETTINGS),$(name)=$($(name))))
	@$(PACKAGES) check game
	@mkdir -p $(@D)
	@printf '%s\n' $(foreach name,$(SETTINGS),$(call quoted,$(name)=$($(name)))) >$@

# Lets a file that was removed be noticed.
$(BUILD)/members: $(call unless_holds,$(BUILD)/members,$(SOURCES) $(DATA) $(TOPICS))
	@mkdir -p $(@D)
	@echo $(SOURCES) $(DATA) $(TOPICS) >$@

# Tests compile three times as fast unoptimised, and spend their time in the library.
$(BUILD)/obj/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(call show,CC,$@) $(COMPILE) $(if $(filter tests/%,$<),$(TEST_FLAGS) -O0) -c $< -o $@

$(BUILD)/data.c: tools/embed.sh $(DATA) $(TOPICS) $(BUILD)/members
	$(call show,EMBED,$@) { sh tools/embed.sh catalog/catalog.h CATALOG_BUILT_IN $(DATA) && \
		sh tools/embed.sh ui/screens.h MANUAL_TOPICS $(TOPICS); } >$@

$(PRECOMPILE): $(call objects_of,$(PRECOMPILE_SOURCES)) $(BUILD)/obj/data.o
	$(call show,LINK,$@) $(LINK) $^ $(GAME_LIBS) -o $@

$(BUILD)/precompiled.c: $(PRECOMPILE)
	$(call show,EMBED,$@) $(if $(VARIANT),$(FIXED_ADDRESSES)) $(call quoted,$(PRECOMPILE_FROM)) >$@ \
		|| { [ $$? -eq 1 ] || echo 'For a cross build, set MAN_FROM to a native one.' >&2; exit 1; }

$(BUILD)/obj/data.o $(BUILD)/obj/precompiled.o: $(BUILD)/obj/%.o: $(BUILD)/%.c $(BUILD)/settings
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

# Debian has no static cmocka.
$(TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	$(call show,LINK,$@) $(filter-out -static -static-pie,$(LINK)) $^ $(GAME_LIBS) $(TEST_LIBS) -o $@

$(FUZZERS): $(BUILD)/%: $(BUILD)/obj/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(call show,LINK,$@) $(LINK) -fsanitize=fuzzer $^ $(GAME_LIBS) -o $@

-include $(wildcard $(BUILD)/obj/*.d $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d $(TIDIED:.ok=.d))
