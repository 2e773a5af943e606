# Draws screens from `tmux capture-pane -e` as SVG. Run it with LC_ALL=C, `columns` and `rows`.
# A line "hold MS" ends each frame of an animation. Frame number `poster`, counted from 1, is shown
# wherever nothing may move. Each character is given its place, so the grid holds in any font.
#
# A cell has two marks, its paper and its glyph. A mark is written once for all the frames that it
# lasts, inside a group that appears at its first frame and another that vanishes after its last.

function level(step) {
    return step ? 55 + 40 * step : 0
}

function palette(number,    grey) {
    if (number < 16)
        return "#" BASIC[number + 1]
    grey = 8 + 10 * (number - 232)
    if (number > 231)
        return sprintf("#%02x%02x%02x", grey, grey, grey)
    number -= 16
    return sprintf("#%02x%02x%02x", level(int(number / 36)), level(int(number / 6) % 6),
                   level(number % 6))
}

function set_style(list,    codes, count, i, code, color) {
    count = split(list == "" ? "0" : list, codes, ";")
    for (i = 1; i <= count; i++) {
        code = codes[i] + 0
        if (code == 38 || code == 48) {
            if (codes[++i] == 5)
                color = palette(codes[++i] + 0)
            else {
                color = sprintf("#%02x%02x%02x", codes[i + 1], codes[i + 2], codes[i + 3])
                i += 3
            }
            if (code == 38) ink = color; else paper = color
        }
        else if (code == 0) { ink = INK; paper = PAPER; bold = dim = reverse = 0 }
        else if (code == 1) bold = 1
        else if (code == 2) dim = 1
        else if (code == 22) bold = dim = 0
        else if (code == 7 || code == 27) reverse = code == 7
        else if (code == 39) ink = INK
        else if (code == 49) paper = PAPER
        else if (code >= 30 && code <= 37) ink = palette(code - 30)
        else if (code >= 40 && code <= 47) paper = palette(code - 40)
        else if (code >= 90 && code <= 97) ink = palette(code - 82)
        else if (code >= 100 && code <= 107) paper = palette(code - 92)
    }
}

function add(layer, first, last, style, item,    group) {
    group = layer SUBSEP first SUBSEP last
    if (!((group, style) in items))
        styles[group, ++style_count[group]] = style
    items[group, style] = items[group, style] item
    return group SUBSEP style
}

function box(x, y, width, height) {
    return sprintf("M%d %dh%dv%dh-%dz", x, y, width, height, width)
}

# Files the cell's mark under the frames that it lasted. Fonts do not agree on the size of a block,
# so blocks are drawn as shapes.
function retire(layer, x, y,    mark, first, size, key) {
    first = since[layer, x, y]
    if (split(marks[layer, x, y], mark, "\t") == 0)
        return
    if (mark[2] in BLOCKS) {
        split(BLOCKS[mark[2]], size, " ")
        add(layer, first, frame - 1, mark[1] (size[3] ? " opacity=\"" size[3] "\"" : ""),
            box(x * WIDTH, (y + 1) * HEIGHT - size[2], size[1], size[2]))
    } else {
        key = add(layer, first, frame - 1, "y=\"" (y + 1) * HEIGHT - 5 "\" " mark[1],
                  mark[2] == "&" ? "&amp;" : mark[2] == "<" ? "&lt;" : mark[2])
        places[key] = places[key] " " (x + 0.5) * WIDTH
    }
}

function put(layer, x, y, mark) {
    if (marks[layer, x, y] == mark)
        return
    retire(layer, x, y)
    marks[layer, x, y] = mark
    since[layer, x, y] = frame
}

function draw(text,    glyph, back, style) {
    back = reverse ? ink : paper
    style = "fill=\"" (reverse ? paper : ink) "\""
    style = style (bold ? " class=\"b\"" : "") (dim ? " fill-opacity=\".6\"" : "")
    for (; match(text, /^.[\200-\277]*/); column++) {
        glyph = substr(text, 1, RLENGTH)
        text = substr(text, RLENGTH + 1)
        put(1, column, row, back == PAPER ? "" : "fill=\"" back "\"\t█")
        put(2, column, row, glyph == " " ? "" : style "\t" glyph)
    }
}

function clear_to_end(y) {
    for (; column < columns; column++) {
        put(1, column, y, "")
        put(2, column, y, "")
    }
}

# Class sN shows from frame N on, and class eN until the end of frame N.
function print_timing(    n, share) {
    for (n = 1; n < frames; n++)
        printf ".%s%d{opacity:0}", n < poster ? "e" : "s", n < poster ? n : n + 1
    print "\n@media(prefers-reduced-motion:no-preference){"
    for (n = 1; n < frames; n++) {
        share = 100 * ends_ms[n] / ends_ms[frames]
        printf TIMING, "e" n, "e" n, ends_ms[frames], "e" n, 1, share, 0
        printf TIMING, "s" n + 1, "s" n + 1, ends_ms[frames], "s" n + 1, 0, share, 1
    }
    print "}"
}

function print_group(group, last,    i, key) {
    printf "<g class=\"e%d\">", last
    for (i = 1; i <= style_count[group]; i++) {
        key = group SUBSEP styles[group, i]
        if (key in places)
            printf "<text x=\"%s\" %s>%s</text>", substr(places[key], 2), styles[group, i], items[key]
        else
            printf "<path %s d=\"%s\"/>", styles[group, i], items[key]
    }
    print "</g>"
}

function print_layer(layer,    first, last) {
    for (first = 1; first <= frames; first++) {
        printf "<g class=\"s%d\">", first
        for (last = first; last <= frames; last++)
            if ((layer, first, last) in style_count)
                print_group(layer SUBSEP first SUBSEP last, last)
        print "</g>"
    }
}

BEGIN {
    split("000000 cd3131 0dbc79 e5c510 3b6eea bc3fbc 11a8cd e5e5e5 " \
          "767676 f14c4c 23d18b f5f543 5c8eff d670d6 29b8db ffffff", BASIC, " ")
    WIDTH = 10
    HEIGHT = 20
    # Width, height and opacity.
    BLOCKS["█"] = "10 20"
    BLOCKS["▇"] = "10 18"
    BLOCKS["▉"] = "9 20"
    BLOCKS["▓"] = "10 20 .75"
    BLOCKS["▒"] = "10 20 .5"
    BLOCKS["░"] = "10 20 .25"
    TIMING = ".%s{animation:%s %dms step-end infinite}@keyframes %s{0%%{opacity:%d}%.2f%%,to{opacity:%d}}\n"
    INK = "#d2d2d2"
    PAPER = "#000000"
    set_style("0")
    frame = 1
    row = 0
}

/^hold [0-9]+$/ {
    ends_ms[frame] = ends_ms[frame - 1] + $2
    frame++
    row = 0
    set_style("0")
    next
}

row < rows {
    column = 0
    count = split($0, pieces, "\033")
    draw(pieces[1])
    for (piece = 2; piece <= count; piece++) {
        end = index(pieces[piece], "m")
        set_style(substr(pieces[piece], 2, end - 2))
        draw(substr(pieces[piece], end + 1))
    }
    clear_to_end(row++)
}

END {
    frames = row ? frame++ : frame - 1
    for (row = 0; row < rows; row++) {
        column = 0
        clear_to_end(row)
    }
    width = (columns + 2) * WIDTH
    height = (rows + 1) * HEIGHT
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-10 -10 %d %d\"", width, height
    print " font-size=\"16.5\" font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" text-anchor=\"middle\">"
    print "<style>.b{font-weight:bold}path{shape-rendering:crispEdges}"
    if (frames > 1)
        print_timing()
    print "</style>"
    printf "<rect x=\"-10\" y=\"-10\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"%s\"/>\n", width, height, PAPER
    print_layer(1)
    print_layer(2)
    print "</svg>"
}
