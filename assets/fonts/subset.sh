#!/bin/bash
# Cuts the shipped fonts out of Debian's fonts-inter and fonts-noto-cjk with pyftsubset (fonttools).
# Run it again when the tests report a missing glyph.
set -euo pipefail
cd "$(dirname "$0")"
source_fonts=/usr/share/fonts/opentype
common=(--name-IDs='*' --notdef-outline --no-hinting)

latin=20-7E,A0-17F,2010-2027,2030-203A,20AC,2190-2195,21E7,2212,2248,2260,2264,2265,2318,2325,23CE,25B6,25C0,25FB,2713,3BC,FFFD
for weight in Regular Bold; do
    pyftsubset "$source_fonts/inter/Inter-$weight.otf" "${common[@]}" --unicodes="$latin" \
        --layout-features=kern --output-file="Inter-$weight.otf"
done
for weight in Medium Light; do
    pyftsubset "$source_fonts/inter/Inter-$weight.otf" "${common[@]}" --text=0123456789ABCDEFG \
        --layout-features= --output-file="Inter-$weight-digits.otf"
done

# Prints every character of a two-byte encoding whose first byte lies in a range.
characters() {
    local encoding=$1 first=$2 last=$3 high low
    for ((high = first; high <= last; high++)); do
        for ((low = 0x40; low <= 0xFE; low++)); do
            printf -v pair '\\x%x\\x%x\\n' "$high" "$low"
            printf '%b' "$pair"
        done
    done | { iconv -c -f "$encoding" -t UTF-8 2>/dev/null || true; } | tr -d '\000-\177'
}

# Each Chinese font holds our own messages; the regular one also the everyday characters for users' titles and file names.
chinese() {
    local name=$1 face=$2 tag=$3
    pyftsubset "$source_fonts/noto/NotoSansCJK-Regular.ttc" --font-number="$face" "${common[@]}" \
        --text-file=<(cat ../locales/"$tag"/*.ftl; characters "${@:4}") --unicodes=3000-3002,3008-3011,FF01-FF5E \
        --layout-features= --drop-tables+=vhea,vmtx,VORG,BASE --output-file="$name-Regular.otf"
    pyftsubset "$source_fonts/noto/NotoSansCJK-Bold.ttc" --font-number="$face" "${common[@]}" \
        --text-file=<(cat ../locales/"$tag"/*.ftl | tr -d '\000-\177') \
        --layout-features= --drop-tables+=vhea,vmtx,VORG,BASE --output-file="$name-Bold.otf"
}
chinese NotoSansSC 2 zh-Hans GB2312 0xB0 0xD7
chinese NotoSansTC 3 zh-Hant BIG5 0xA4 0xC6
