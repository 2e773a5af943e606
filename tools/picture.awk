# Draws the output of `tmux capture-pane -e` as SVG. Run it with LC_ALL=C, `columns` and `rows`.
# Each word is given its place and width, so that the grid holds in any monospace font.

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

# Counts UTF-8 characters, by leaving out their later bytes.
function cells(text) {
    gsub(/[\200-\277]/, "", text)
    return length(text)
}

function draw_word(word,    width) {
    width = cells(word)
    gsub(/&/, "\\&amp;", word)
    gsub(/</, "\\&lt;", word)
    printf "<text x=\"%d\" y=\"%d\" textLength=\"%d\" fill=\"%s\"%s%s>%s</text>\n", column * WIDTH,
        NR * HEIGHT - 4, width * WIDTH, reverse ? paper : ink,
        bold ? " font-weight=\"bold\"" : "", dim ? " opacity=\".6\"" : "", word
    column += width
}

function draw(text,    fill, start, size) {
    fill = reverse ? ink : paper
    if (fill != PAPER && text != "")
        printf "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", column * WIDTH,
            (NR - 1) * HEIGHT, cells(text) * WIDTH, HEIGHT, fill
    while (match(text, /[^ ]+/)) {
        start = RSTART
        size = RLENGTH
        column += start - 1
        draw_word(substr(text, start, size))
        text = substr(text, start + size)
    }
    column += length(text)
}

BEGIN {
    split("000000 cd3131 0dbc79 e5c510 3b6eea bc3fbc 11a8cd e5e5e5 " \
          "767676 f14c4c 23d18b f5f543 5c8eff d670d6 29b8db ffffff", BASIC, " ")
    WIDTH = 9
    HEIGHT = 18
    ink = INK = "#d2d2d2"
    paper = PAPER = "#000000"
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-9 -9 %d %d\" font-size=\"15\"",
        columns * WIDTH + 18, rows * HEIGHT + 18
    print " font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" shape-rendering=\"crispEdges\">"
    print "<rect x=\"-9\" y=\"-9\" width=\"100%\" height=\"100%\" fill=\"" PAPER "\"/>"
}

{
    column = 0
    count = split($0, pieces, "\033")
    draw(pieces[1])
    for (piece = 2; piece <= count; piece++) {
        end = index(pieces[piece], "m")
        set_style(substr(pieces[piece], 2, end - 2))
        draw(substr(pieces[piece], end + 1))
    }
}

END {
    print "</svg>"
}
