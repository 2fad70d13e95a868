/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-CYI556RD.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
