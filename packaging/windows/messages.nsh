; The installer's own messages, in the game's languages. Windows's language picks one, or else the
; first is used. $0 is the path of a file.

!insertmacro MUI_LANGUAGE English
LangString IsRunning 0 "${NAME} is running. Close it, then choose Retry.$\n$\nThis file is in use: $0"
LangString WouldReplace 0 "Nothing was installed, because this file would be replaced:$\n$0$\n$\nStart the installer again, and choose an empty folder."
LangString CannotWrite 0 "Nothing was installed, because you cannot write to this folder:$\n$INSTDIR$\n$\nStart the installer again, and choose another folder."
LangString DataIsKept 0 "${NAME} will be removed from this folder. Your games, statistics and settings are kept."

!insertmacro MUI_LANGUAGE German
LangString IsRunning 0 "${NAME} läuft noch. Schließen Sie es und wählen Sie dann „Wiederholen“.$\n$\nDiese Datei wird verwendet: $0"
LangString WouldReplace 0 "Es wurde nichts installiert, weil diese Datei ersetzt würde:$\n$0$\n$\nStarten Sie die Installation erneut und wählen Sie einen leeren Ordner."
LangString CannotWrite 0 "Es wurde nichts installiert, weil Sie in diesen Ordner nicht schreiben können:$\n$INSTDIR$\n$\nStarten Sie die Installation erneut und wählen Sie einen anderen Ordner."
LangString DataIsKept 0 "${NAME} wird aus diesem Ordner entfernt. Ihre Spiele, Statistiken und Einstellungen bleiben erhalten."

!insertmacro MUI_LANGUAGE Spanish
LangString IsRunning 0 "${NAME} está abierto. Ciérrelo y elija Reintentar.$\n$\nEste archivo está en uso: $0"
LangString WouldReplace 0 "No se instaló nada, porque se reemplazaría este archivo:$\n$0$\n$\nVuelva a abrir el instalador y elija una carpeta vacía."
LangString CannotWrite 0 "No se instaló nada, porque no puede escribir en esta carpeta:$\n$INSTDIR$\n$\nVuelva a abrir el instalador y elija otra carpeta."
LangString DataIsKept 0 "${NAME} se quitará de esta carpeta. Sus partidas, estadísticas y ajustes se conservan."

!insertmacro MUI_LANGUAGE French
LangString IsRunning 0 "${NAME} est ouvert. Fermez-le, puis réessayez.$\n$\nCe fichier est utilisé : $0"
LangString WouldReplace 0 "Rien n’a été installé, car ce fichier serait remplacé :$\n$0$\n$\nRelancez l’installation et choisissez un dossier vide."
LangString CannotWrite 0 "Rien n’a été installé, car vous ne pouvez pas écrire dans ce dossier :$\n$INSTDIR$\n$\nRelancez l’installation et choisissez un autre dossier."
LangString DataIsKept 0 "${NAME} va être supprimé de ce dossier. Vos parties, statistiques et réglages sont conservés."

!insertmacro MUI_LANGUAGE PortugueseBR
LangString IsRunning 0 "O ${NAME} está aberto. Feche-o e tente de novo.$\n$\nEste arquivo está em uso: $0"
LangString WouldReplace 0 "Nada foi instalado, porque este arquivo seria substituído:$\n$0$\n$\nAbra o instalador de novo e escolha uma pasta vazia."
LangString CannotWrite 0 "Nada foi instalado, porque você não pode gravar nesta pasta:$\n$INSTDIR$\n$\nAbra o instalador de novo e escolha outra pasta."
LangString DataIsKept 0 "O ${NAME} será removido desta pasta. Suas partidas, estatísticas e configurações serão mantidas."
