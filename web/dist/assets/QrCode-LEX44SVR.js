/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-ECQ5BHJO.js";import"./chunk-NGF4NKZM.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
