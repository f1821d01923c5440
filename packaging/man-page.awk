# Turns help texts into roff: the overview, and then each command's after a line "Command: NAME".
# A text is paragraphs, of which "Usage:", "Commands:", "Options:" and "Example:" are special.

function escaped(text) {
    gsub(/\\/, "\\\\e", text)
    gsub(/-/, "\\\\-", text)
    gsub(/'/, "\\\\(aq", text)
    while (sub(/`/, "\\\\fB", text))
        sub(/`/, "\\\\fR", text)
    return "\\&" text
}

function begin(kind, request) {
    if (paragraph == "literal")
        print ".EE"
    paragraph = kind
    if (request != "")
        print request
}

BEGIN {
    print ".TH ECCEL 1 \"\" \"" version "\" \"User Commands\""
    print ".SH NAME\neccel \\- elliptic-curve arithmetic in bulk\n.SH SYNOPSIS"
}

/^$/ {
    begin("")
    if (++gaps == 1)
        print ".SH DESCRIPTION"
    next
}

sub(/^Command: /, "") {
    begin("")
    if (++commands == 1)
        print ".SH COMMANDS"
    print ".SS \"eccel " $0 "\""
    next
}

/^(Commands|Options):$/ { begin("list"); next }
/^Examples?:$/ { begin("literal", ".PP\n" $0 "\n.EX"); next }
sub(/^Usage: /, "") { begin("usage") }

paragraph == "usage" {
    sub(/^ +/, "")
    print ".B " escaped($0) "\n.br"
    next
}

paragraph == "list" {
    sub(/^ +/, "")
    match($0, /^(-., )?--[^ ]+( [A-Z][^ ]*)?/) || match($0, /^[^ ]+( [^ ]+)*/)
    term = substr($0, 1, RLENGTH)
    $0 = substr($0, RLENGTH + 1)
    sub(/^ +/, "")
    print ".TP 20\n.B " escaped(term) "\n" escaped($0)
    next
}

paragraph == "" { begin("prose", ".PP") }
{ print escaped($0) }

END {
    begin("")
    print ".SH \"SEE ALSO\"\nThe manual is in\n.IR share/doc/eccel ,"
    print "under the prefix at which eccel is installed."
}
