# Draws lines of "NAME RATIO BAR" as an SVG bar chart.
{ name[NR] = $1; ratio[NR] = $2; bar[NR] = $3; if ($2 > most) most = $2; if ($3 > most) most = $3 }
END {
    scale = 460 / most
    printf "<svg xmlns='http://www.w3.org/2000/svg' width='640' height='%d' font-family='sans-serif' font-size='13'>\n", NR * 22 + 48
    print "<rect width='100%' height='100%' fill='white'/>"
    print "<text x='110' y='22'>Times as fast as the peer. A black mark is the target.</text>"
    for (i = 1; i <= NR; i++) {
        y = 14 + i * 22
        end = 110 + (ratio[i] > bar[i] ? ratio[i] : bar[i]) * scale
        printf "<text x='102' y='%d' text-anchor='end'>%s</text>", y + 13, name[i]
        printf "<rect x='110' y='%d' width='%d' height='16' fill='%s'/>", y, ratio[i] * scale, (ratio[i] >= bar[i] ? "#3b7dd8" : "#e0903a")
        printf "<rect x='%d' y='%d' width='2' height='20'/>", 109 + bar[i] * scale, y - 2
        printf "<text x='%d' y='%d'>%.1f</text>\n", end + 6, y + 13, ratio[i]
    }
    print "</svg>"
}
