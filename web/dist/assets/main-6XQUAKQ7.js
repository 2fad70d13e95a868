/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-NGF4NKZM.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
