# make          build build/underbrood
# make run      build it and play (ARGS="..." passes arguments)
# make test     build and run the tests
# make tools    build the programs in tools/

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wcast-qual -Wundef -Wvla -Wwrite-strings \
	-Wno-missing-field-initializers
GAME_LIBRARIES := ncursesw yaml-0.1 zlib
TEST_LIBRARIES := cmocka vterm
library_cflags = $(filter-out -D_XOPEN_SOURCE%,$(shell $(PKG_CONFIG) --cflags $(1) 2>/dev/null))
library_libs = $(shell $(PKG_CONFIG) --libs $(1) 2>/dev/null)

BASE_FLAGS := -std=c17 -D_XOPEN_SOURCE=700 -Isrc -pthread $(call library_cflags,$(GAME_LIBRARIES))
COMPILE = $(CC) $(BASE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
GAME_LIBS := $(call library_libs,$(GAME_LIBRARIES))

DATA := $(sort $(wildcard data/*.yaml))
SOURCES := $(filter-out src/app/main.c,$(sort $(wildcard src/*/*.c)))
OBJECTS := $(SOURCES:%.c=$(BUILD)/obj/%.o) $(BUILD)/obj/data.o
LIBRARY := $(BUILD)/libunderbrood.a
GAME := $(BUILD)/underbrood
TOOLS := $(patsubst tools/%.c,$(BUILD)/%,$(wildcard tools/*.c))
TESTS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/*/test_*.c)))
SUPPORT := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard tests/support/*.c))

.PHONY: all run test tools clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(GAME)

run: $(GAME)
	$(GAME) $(ARGS)

tools: $(TOOLS)

test: $(TESTS) $(GAME)
	set -e; for test in $(TESTS); do UNDERBROOD_BINARY=$(GAME) $$test; done

clean:
	rm -rf $(BUILD)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

$(BUILD)/obj/tests/%.o: BASE_FLAGS += -Itests $(call library_cflags,$(TEST_LIBRARIES))

# The folder is a prerequisite so that removing a file is noticed too.
$(BUILD)/data.c: tools/embed.sh data $(DATA)
	@mkdir -p $(@D)
	sh tools/embed.sh $(DATA) >$@

$(BUILD)/obj/data.o: $(BUILD)/data.c
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

# Appended, not replaced: objects from different folders may share a name.
$(LIBRARY): $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(GAME): $(BUILD)/obj/src/app/main.o $(LIBRARY)
	$(LINK) $^ $(GAME_LIBS) -o $@

$(TOOLS): $(BUILD)/%: $(BUILD)/obj/tools/%.o $(LIBRARY)
	$(LINK) $^ $(GAME_LIBS) -o $@

$(TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $^ $(GAME_LIBS) $(call library_libs,$(TEST_LIBRARIES)) -o $@

-include $(wildcard $(BUILD)/obj/*.d $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d)
