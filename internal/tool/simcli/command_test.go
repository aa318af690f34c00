package simcli

import (
	"os"
	"strings"
	"testing"

	"minillc/internal/tool/llcflags"
)

// execute runs a command line, and gives all that it prints, with any error last.
func execute(line string) string {
	var command Command
	var out strings.Builder
	err := command.Parse(new(llcflags.Set), strings.Fields(line))
	if err == nil {
		err = command.Execute(&out, &out)
	}
	if err != nil {
		out.WriteString("error: " + err.Error())
	}
	return out.String()
}

func TestCommandLines(t *testing.T) {
	const (
		ptx   = "-mcpu=sm_80 testdata/examples.ptx "
		gcn   = "-mcpu gfx900 testdata/examples.s "
		scale = ptx + "--kernel scale "
		check = "--check -mcpu=gfx900 ../../judge/check/testdata/gcn.ll "
	)
	for line, want := range map[string]string{
		scale + "--block 3 f32[]=1,2.5,-inf f32=1e-05":  "arg0: f32[]=1e-05,2.5e-05,-Inf\n",
		scale + "--block 2,1,1 f32[4]=1,2 f32=3 -stats": "arg0: f32[]=3,6,1,2\n{\"instructions\":16}\n",
		scale + "u8[4] f32=-1":                          "arg0: u8[]=0,0,0,128\n",
		scale + "bf16[]=0,1.5 f32=2":                    "arg0: bf16[]=0,3\n",
		scale + "--trace f32[]=1 f32=2":                 "exec=00000001  mul.rn.f32 %r1, %r1, %r0\n    %r1 [0]=0x40000000\n",
		scale + "--block 3 f32[2] f32=1":                "testdata/examples.ptx:12: error: lane 2: 4-byte global load",
		scale + "--host=0 f32[]=1 f32=2":                "arg0: f32[]=2\n",
		scale + "--host=1 f32[]=1 f32=2":                "argument 1 is not a buffer",
		scale + "--step-limit 3 f32[1] f32=1":           "step limit of 3",

		ptx + "--call sum --returns i64 i8=-3,4 i64=0x100000000": "result: i64=4294967293,4294967300\n",
		gcn + "--call sum --returns i64 i8=-3,4 i64=0x100000000": "result: i64=4294967293,4294967300\n",
		gcn + "--call sum --returns u8 u8=255 i64=-1":            "result: u8=254\n",
		ptx + "--call third --returns f32":                       "result: f32=0.33333334\n",
		ptx + "--call third --returns f32 --perturb --seed 3":    "result: f32=0.3333333\n",
		ptx + "--call reserve --stack 64 i64=100":                "more than 64 bytes",
		ptx + "--call odd i8[]=1,2,3":                            "misaligned",
		ptx + "--call odd --allow-misaligned i8[]=1,2,3":         "arg0: i8[]=1,0,0\n",

		check + "--asm=../../judge/check/testdata/gcn.s -v":   "@open is skipped: every result is poison, undef or left open\n8 checked (8 agree, 0 disagree), 2 skipped\n",
		check + "--asm=testdata/examples.s --function shift":  "@shift disagrees: the assembly does not define it\n1 checked (0 agree, 1 disagree), 0 skipped\nerror:",
		check + "--asm=testdata/examples.s --function absent": "no function is named absent",
		check + "other.ll --asm=absent.s":                     "exactly one",
		"--check -mcpu=sm_80 absent.ll testdata/examples.ptx": "2 of 2 files could not be checked",
		check + "--asm=absent.s":                              "1 of 1 files could not be checked",

		scale + "f32[1] f64=1":                     "error: argument 1 of scale has 4 bytes, not 8",
		scale + "f32[1] f32=1,2":                   "error: argument 1: a kernel takes one value",
		scale + "f32[1] i8=256":                    `error: argument 1 (i8=256): "256" is not a value of type i8`,
		scale + "i24=1":                            "unknown type i24",
		scale + "f32[3]=1,2":                       "do not fill 3 elements",
		scale + "f64[99999999999]":                 "a buffer holds at most",
		scale + "buf=absent.bin":                   "absent.bin",
		scale + "--grid 1,0":                       "one to three positive numbers",
		scale + "--call sum":                       "can't be used together",
		scale + "--returns i32":                    "--returns needs --call",
		ptx:                                        "--kernel or --call",
		ptx + "--call sum i32=1,2 i64=1,2,3":       "argument 0 has 2 values",
		ptx + "--call sum i32=1 i32=1":             "argument 1 of sum has 8 bytes, not 4",
		ptx + "--call third --returns f64":         "too few for f64",
		"-mcpu=z80 --call f testdata/examples.ptx": `unknown processor "z80"`,
		"-mcpu=sm_80 --call f i32=1":               "no assembly file",
		"-mcpu=sm_80 --call f testdata/examples.s": "examples.s:1: error: expected PTX",
	} {
		if got := execute(line); !strings.Contains(got, want) {
			t.Errorf("%s\ngot  %q\nwant %q", line, got, want)
		}
	}
}

func TestBuffersAndCountsGoToFiles(t *testing.T) {
	source, err := os.ReadFile("testdata/examples.ptx")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	for name, contents := range map[string]string{"k.ptx": string(source), "in.bin": "\x00\x00\x80\x3f"} {
		if err := os.WriteFile(name, []byte(contents), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got := execute("-mcpu=sm_80 --kernel scale --grid 2,1,1 --block 1,1,1 --out out k.ptx buf=in.bin f32=2"); got != "" {
		t.Errorf("printed %q", got)
	}
	for name, want := range map[string]string{"out/arg0.bin": "\x00\x00\x80\x40", "out/stats.json": "{\"instructions\":16}\n"} {
		if got, err := os.ReadFile(name); string(got) != want {
			t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
		}
	}
}
