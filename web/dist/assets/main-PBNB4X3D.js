/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-SZPITDVT.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
