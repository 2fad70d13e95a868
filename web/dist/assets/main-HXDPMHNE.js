/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-4X3BXXK7.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
