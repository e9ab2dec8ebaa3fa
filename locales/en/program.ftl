## What the travel edition says in place of the screens that need the program.

program-title = This needs the Zerna program
program-why = Playing between devices, tournaments and games against your own bot need one computer that the others connect to. The free Zerna program does that, on Windows, macOS or Linux.
program-how = How to get it
program-download = On a laptop or a desktop, download the archive for your system.
program-ask = Ask your teacher, or whoever gave you this address, for the Zerna archive. It can also be built from Zerna’s source code, as its README file explains.
program-start = Unpack it and double-click “zerna”. The board opens in the browser.
program-join = Phones and tablets join over the same Wi-Fi, with nothing to install.
program-get = Get the program
program-meanwhile = Everything else works right here, even with no network. Two can also play on one screen.
