/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-WI663TAZ.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";
