#!/bin/sh
# Makes the example's pictures and sounds. On Debian it needs: librsvg2-bin imagemagick sox lame vorbis-tools
set -eu
cd "$(dirname "$0")"
out=../example

picture() { rsvg-convert --width "$2" "$1.svg" | convert - -strip +dither -colors 255 -channel A -fx 'u < 0.02 ? 0 : u' "$out/$1.png"; }
picture mascot 1280
picture logo 720
picture honeycomb 240
picture soil 720
rsvg-convert meadow.svg | convert - -strip -quality 82 "$out/meadow.jpg"

synth() { sox -V1 -R -n -r 22050 -c 1 -b 16 -t wav - "$@"; }
# A buzz that rises.
synth synth 0.13 sawtooth 170:250 tremolo 55 60 lowpass 1500 fade h 0.01 0.13 0.08 gain -n -6 | sox -V1 -R - "$out/buzz.wav"
# Two drops of honey, the second higher.
synth synth 0.09 sine 520:900 fade t 0.004 0.09 0.08 gain -6 : synth 0.3 sine 1175 fade l 0.004 0.3 0.29 gain -6 |
	lame --quiet --resample 44.1 -b 64 - "$out/drip.mp3"
# A soft thud, and a dizzy buzz that sinks.
synth synth 0.14 sine 260:60 fade t 0.003 0.14 0.12 gain -3 : synth 0.5 sawtooth 300:110 tremolo 16 80 lowpass 1000 fade t 0.02 0.5 0.4 gain -14 |
	oggenc --quiet --serial 1 -q 2 -o "$out/bump.ogg" -
