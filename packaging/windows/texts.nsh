; The installer's own words. NSIS has those of its standard pages.

!macro Text name english dutch russian
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_DUTCH} "${dutch}"
  LangString ${name} ${LANG_RUSSIAN} "${russian}"
!macroend

!insertmacro Text WelcomeTitle \
  "Welcome to splitgui" \
  "Welkom bij splitgui" \
  "Добро пожаловать в splitgui"
!insertmacro Text Welcome \
  "This puts the card games Split it and Splito on your computer.$\n$\nAny games that you have saved stay as they are." \
  "Hiermee zet je de kaartspellen Split it en Splito op je computer.$\n$\nSpellen die je al hebt opgeslagen, blijven bewaard." \
  "На ваш компьютер будут установлены карточные игры Split it и «Сплито».$\n$\nВсе сохранённые игры останутся на месте."
!insertmacro Text FirewallTitle \
  "Playing together" \
  "Samen spelen" \
  "Игра по сети"
!insertmacro Text FirewallSubtitle \
  "Let others at home join your table." \
  "Laat anderen thuis aanschuiven aan je tafel." \
  "Разрешите подключаться к игре с других домашних компьютеров."
!insertmacro Text FirewallWhy \
  "The Windows firewall can keep other computers from reaching your table. If you allow splitgui, Windows will ask whether that is all right: choose Yes, or have a parent type an administrator's password.$\n$\nThis holds for private and public networks, because Windows often calls the Wi-Fi at home public. Only devices on the same local network are let in.$\n$\nYou do not need this to play against bots." \
  "De firewall van Windows kan verhinderen dat andere computers je tafel bereiken. Als je splitgui toestaat, vraagt Windows of dat goed is: kies Ja, of laat een ouder het wachtwoord van een beheerder typen.$\n$\nDit geldt voor privénetwerken en openbare netwerken, want Windows noemt de wifi thuis vaak openbaar. Alleen apparaten op hetzelfde lokale netwerk worden toegelaten.$\n$\nOm tegen bots te spelen heb je dit niet nodig." \
  "Брандмауэр Windows может не пускать другие компьютеры к вашему столу. Если вы разрешите доступ, Windows попросит подтверждения: выберите «Да» или попросите взрослых ввести пароль администратора.$\n$\nРазрешение действует в частных и общедоступных сетях: Windows часто считает домашний Wi-Fi общедоступным. Подключаться смогут только устройства из той же локальной сети.$\n$\nДля игры с ботами это не нужно."
!insertmacro Text FirewallAllow \
  "Allow splitgui on the local network" \
  "splitgui toestaan op het lokale netwerk" \
  "Разрешить splitgui доступ в локальной сети"
!insertmacro Text FinishTitle \
  "Ready to play" \
  "Klaar om te spelen" \
  "Можно играть"
!insertmacro Text Finish \
  "You will find splitgui in the Start menu." \
  "Je vindt splitgui in het menu Start." \
  "Вы найдёте splitgui в меню «Пуск»."
!insertmacro Text PlayNow \
  "Start splitgui now" \
  "splitgui nu starten" \
  "Запустить splitgui"
!insertmacro Text SavesStay \
  "splitgui will be removed. Your saved games and settings stay on this computer." \
  "splitgui wordt verwijderd. Je opgeslagen spellen en instellingen blijven op deze computer." \
  "Программа splitgui будет удалена. Сохранённые игры и настройки останутся на этом компьютере."
!insertmacro Text StillOpen \
  "splitgui is still open. Close it, and then try again." \
  "splitgui is nog open. Sluit het af en probeer het dan opnieuw." \
  "Программа splitgui ещё открыта. Закройте её и повторите попытку."
!insertmacro Text TooOld \
  "splitgui needs Windows 10 or later, 64-bit." \
  "splitgui heeft Windows 10 of nieuwer nodig, 64-bits." \
  "Для splitgui нужна Windows 10 или новее, 64-разрядная."
!insertmacro Text SavedGame \
  "Saved game" \
  "Opgeslagen spel" \
  "Сохранённая игра"
