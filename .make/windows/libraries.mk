# The libraries inside easel.exe, compiled from Debian's source packages. Their own build systems would take
# several times as long, so each is a block here, named for its source package:
#
#   .files    what to compile; patterns, relative to the package
#   .without  those of them that nothing calls; patterns of make, with %
#   .headers  its include folders, likewise
#   .public   flags that its users need too
#   .flags    flags for itself
#   .licence  a command that prints its licence, if debian/copyright will not do
#
# A library is compiled again only when its own flags change.

WINDOWS_LIBRARIES += harfbuzz
harfbuzz.files := src/harfbuzz.cc
harfbuzz.headers := src
harfbuzz.flags := -DHAVE_FREETYPE -DHB_NO_AAT -DHB_NO_BITMAP -DHB_NO_BUFFER_MESSAGE -DHB_NO_BUFFER_SERIALIZE \
	-DHB_NO_BUFFER_VERIFY -DHB_NO_COLOR -DHB_NO_DRAW -DHB_NO_LAYOUT_COLLECT_GLYPHS -DHB_NO_LAYOUT_UNUSED -DHB_NO_META \
	-DHB_NO_NAME -DHB_NO_STYLE -DHAVE_FT_GET_VAR_BLEND_COORDINATES -DHAVE_FT_DONE_MM_VAR -DHAVE_FT_GET_TRANSFORM \
	-fno-exceptions -fno-rtti -fno-threadsafe-statics

WINDOWS_LIBRARIES += icu
icu.files := source/common/*.cpp
icu.without := $(addprefix source/common/,bytestrieb% bytestriei% caniter% filtered% icu% localem% localep% locdis% locds% \
	locres% locutil% message% normlzr% plural% propsvec% puny% serv% simple% static% stringtrie% ubiditr% ucasemap% ucat% \
	ucharstrieb% ucnv% ucurr% uidna% uiter% unified% uniset_cl% unorm% usc_% uset.% uset_% ushape% usprep% utrie.% utrie2_% \
	uts46% %_cnv.cpp %_locale.cpp %_brkiter.cpp)
icu.headers := source/common
icu.public := -DU_STATIC_IMPLEMENTATION
icu.flags := -DU_COMMON_IMPLEMENTATION -DU_CHARSET_IS_UTF8=1 -DU_ENABLE_DYLOAD=0 -DUCONFIG_NO_CONVERSION \
	-DUCONFIG_NO_FILE_IO -DUCONFIG_NO_IDNA -DUCONFIG_NO_SERVICE -DUCONFIG_NO_FILTERED_BREAK_ITERATION -fno-exceptions

WINDOWS_LIBRARIES += libsdl2
libsdl2.files := src/*.c src/atomic/*.c src/core/windows/SDL_windows.c src/cpuinfo/*.c src/events/*.c src/file/*.c \
	src/filesystem/windows/*.c src/loadso/windows/*.c src/misc/*.c src/misc/windows/*.c \
	src/render/SDL_render.c src/stdlib/*.c src/thread/*.c src/thread/generic/SDL_syscond.c \
	src/thread/windows/*.c src/timer/*.c src/timer/windows/*.c src/video/*.c src/video/windows/*.c
libsdl2.without := $(addprefix src/video/,SDL_RLE% SDL_blit_0% SDL_blit_1% SDL_blit_A% SDL_blit_N% SDL_blit_auto% SDL_egl% \
	SDL_vulkan% SDL_yuv% %opengles.c %vulkan.c)
libsdl2.headers := include
libsdl2.public := -DSDL_MAIN_HANDLED -DDECLSPEC=
libsdl2.flags := -include .make/windows/sdl_config.h

WINDOWS_LIBRARIES += libsdl2-ttf
libsdl2-ttf.files := SDL_ttf.c
libsdl2-ttf.headers := .
libsdl2-ttf.flags := -DTTF_USE_HARFBUZZ=1

WINDOWS_LIBRARIES += freetype
freetype.files := $(addprefix src/base/ft,base.c bbox.c bitmap.c debug.c glyph.c init.c mm.c stroke.c synth.c system.c) \
	$(foreach module,autofit cff psaux pshinter psnames sfnt smooth truetype,src/$(module)/$(module).c) \
	src/gzip/ftgzip.c src/raster/raster.c
freetype.headers := include
freetype.flags := -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB -I.make/windows -DFT_CONFIG_MODULES_H=\"freetype_modules.h\"

# With minizip's reader.
WINDOWS_LIBRARIES += zlib
zlib.files := adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c \
	contrib/minizip/ioapi.c contrib/minizip/unzip.c contrib/minizip/zip.c
zlib.headers := . contrib
zlib.flags := -DNOCRYPT -DNOUNCRYPT

WINDOWS_LIBRARIES += expat
expat.files := $(addprefix expat/lib/xml,parse.c role.c tok.c)
expat.headers := expat/lib
expat.public := -DXML_STATIC
expat.flags := -I.make/windows

WINDOWS_LIBRARIES += libpng1.6
libpng1.6.files := $(addprefix png,.c error.c get.c mem.c pread.c read.c rio.c rtran.c rutil.c set.c trans.c wio.c write.c \
	wtran.c wutil.c)
libpng1.6.headers := .

WINDOWS_LIBRARIES += libyaml
libyaml.files := src/*.c
libyaml.headers := include
libyaml.public := -DYAML_DECLARE_STATIC
libyaml.flags := -DYAML_VERSION_STRING=\"0.2\" -DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=2 -DYAML_VERSION_PATCH=0

# Its configuration for Android suits any C99 system.
WINDOWS_LIBRARIES += jansson
jansson.files := src/*.c
jansson.headers := src android
jansson.flags := -I.make/windows -include .make/windows/jansson_private_config.h

# Only win-iconv, a public-domain iconv for Windows, which Debian has nowhere else.
WINDOWS_LIBRARIES += glib2.0
glib2.0.files := glib/win_iconv.c
glib2.0.licence := echo 'Only its copy of win-iconv is used:' && sed '/Maintainer/q' glib/win_iconv.c

WINDOWS_LIBRARIES += cgif
cgif.files := src/*.c
cgif.headers := inc

WINDOWS_LIBRARIES += md4c
md4c.files := src/md4c.c
md4c.headers := src

WINDOWS_LIBRARIES += libsdl2-image
libsdl2-image.files := IMG*.c
libsdl2-image.headers := .
libsdl2-image.flags := -DLOAD_GIF -DLOAD_JPG -DLOAD_PNG -DLOAD_SVG -DUSE_STBIMAGE -DSDL_IMAGE_SAVE_JPG=0 -DSDL_IMAGE_SAVE_PNG=0

# For PDF alone.
WINDOWS_LIBRARIES += cairo
cairo.files := src/cairo*.c
cairo.without := $(addprefix src/cairo-,cogl% directfb% egl% gl% os2% png% ps-% quartz% script% svg% tee% vg% wgl% xcb% xlib% xml%)
cairo.headers := src
cairo.public := -DCAIRO_WIN32_STATIC_BUILD -isystem .make/windows
cairo.flags := -DHAVE_STDINT_H -DHAVE_UINT64_T -DSIZEOF_VOID_P=8 -DSIZEOF_INT=4 -DSIZEOF_LONG=4 \
	-DSIZEOF_LONG_LONG=8 -DHAVE_CXX11_ATOMIC_PRIMITIVES -DHAVE_FT_GET_X11_FONT_FORMAT -DHAVE_FT_LOAD_SFNT_TABLE \
	-DHAVE_FT_GLYPHSLOT_EMBOLDEN -DHAVE_FT_GET_VAR_DESIGN_COORDINATES -DHAVE_FT_DONE_MM_VAR

WINDOWS_LIBRARIES += pixman
pixman.files := pixman/pixman*.c
pixman.without := $(addprefix pixman/pixman-,arm-% mips-% mmx% region.% rvv% sse2% ssse3% vmx%)
pixman.headers := pixman
pixman.flags := -DPACKAGE=pixman -DPIXMAN_NO_TLS
