/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-WUFESX5T.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
