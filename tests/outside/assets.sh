#!/usr/bin/env bash
# Loads images and compares them with ImageMagick's pixels; also other people's, if SASH_CORPUS is set.
# shellcheck source=tests/support/outside.sh
source "$(dirname "$0")/../support/outside.sh"
fixtures=$(dirname "$0")/../fixtures
game=$build/tests/show.exe

images=("$fixtures"/binary/*.{png,gif})
[[ -z ${SASH_CORPUS:-} ]] || images+=("$SASH_CORPUS"/{png,aseprite}/*.png)
for image in "${images[@]}"; do
    exits_with 0 "" "$image" ours.png
    convert "$image" -set colorspace sRGB -background '#808080' -flatten -depth 8 -strip PNG24:theirs.png
    worst=$(convert ours.png theirs.png -compose difference -composite -separate -evaluate-sequence max \
        -format '%[fx:round(255*maxima)]' info:)
    ((worst <= 1)) || fail "$image differs by $worst"
done
if [[ -n ${SASH_CORPUS:-} ]]; then
    exits_with 0 "PingPong: 15 16 17 18 17 16 15 16" "$SASH_CORPUS/aseprite/countAndColours.json"
    exits_with 0 "NumbersDown: 14 13 12 11 14" "$SASH_CORPUS/aseprite/countAndColours.json"
    exits_with 0 "walk: 2 3 4 5 2" "$SASH_CORPUS/aseprite/16x16Deliveryman.json"
fi

# A game and its assets in a Korean folder, started from another, which has a decoy.
mkdir -p "한글 폴더/그림" 그림
cp "$game" "한글 폴더"
cp "$fixtures"/aseprite/* "한글 폴더/그림"
echo decoy >그림/sheet.json
game="한글 폴더/show.exe"
exits_with 0 "걷기: 3 4 3" '그림\SHEET.json'
