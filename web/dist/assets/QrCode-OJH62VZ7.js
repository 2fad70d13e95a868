/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-VKNN7TF5.js";import"./chunk-WI663TAZ.js";import"./chunk-GUKMOQCC.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
